<d><r a="1" b="x"/><r a="2"/><r><a>t</a></r><r><a>u</a><a>v</a></r></d>
