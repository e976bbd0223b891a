<?xml version="1.0"?>
<!DOCTYPE d [<!ENTITY e "x &amp; y">]>
<d xmlns:p="urn:p" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" v="1">
<h>head</h>
<r id="1" p:k='a&lt;b'><a>1</a><p:b xsi:nil="true"/></r>
<r id="2"><a> <![CDATA[</r>]]> </a><m>one <i>two</i> é&#x1F600;</m></r>
<r id="3"><!-- c --><r>&e;</r><a xmlns="urn:q"/></r>
</d>
