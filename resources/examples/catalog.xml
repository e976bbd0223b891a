<?xml version="1.0" encoding="UTF-8"?>
<catalog name="Sluice demo">
  <book id="bk1">
    <author>Hazelby, Lucía</author>
    <title>The Restless Bridge</title>
    <genre>Computing</genre>
    <price currency="EUR">21.46</price>
    <publish_date>2014-01-19</publish_date>
    <in_stock>true</in_stock>
    <description>An apprentice printer stumbled upon a library under the ice.</description>
    <tag>translated</tag>
    <tag>illustrated</tag>
  </book>
  <book id="bk2">
    <author>Fernhill, Inès</author>
    <title>The Hidden Winter</title>
    <genre>Horror</genre>
    <price currency="EUR">56.49</price>
    <publish_date>1971-10-05</publish_date>
    <in_stock>true</in_stock>
    <description>A travelling botanist stumbled upon the last mill on the river.</description>
    <tag>classic</tag>
  </book>
  <book id="bk3">
    <author>Cedrón, Oskar</author>
    <title>The Hollow Engine</title>
    <genre>Travel</genre>
    <price currency="EUR">53.73</price>
    <publish_date>2009-10-19</publish_date>
    <in_stock>true</in_stock>
    <description>A travelling botanist stumbled upon a library under the ice.</description>
    <tag>translated</tag>
    <tag>illustrated</tag>
  </book>
  <book id="bk4">
    <author>Eklöf, Inès</author>
    <title>The Distant Lantern</title>
    <genre>History</genre>
    <price currency="EUR">61.32</price>
    <publish_date>2013-06-16</publish_date>
    <in_stock>true</in_stock>
    <description>A night-shift archivist spent a winter defending the last mill on the river.</description>
  </book>
  <book id="bk5">
    <author>Hazelby, Chloé</author>
    <title>The Forgotten Bridge</title>
    <genre>Fantasy</genre>
    <price currency="EUR">63.44</price>
    <publish_date>2014-03-12</publish_date>
    <in_stock>true</in_stock>
    <description>An apprentice printer set out to chart a canal that no map shows.</description>
    <tag>illustrated</tag>
  </book>
  <book id="bk6">
    <author>Juniper, Jonas</author>
    <title>The Hollow Lantern</title>
    <genre>Romance</genre>
    <price currency="EUR">51.21</price>
    <publish_date>2009-05-04</publish_date>
    <in_stock>true</in_stock>
    <description>Two rival engineers wrote the history of an island that moves.</description>
    <tag>illustrated</tag>
  </book>
  <book id="bk7">
    <author>Cedrón, Hana</author>
    <title>The Forgotten Archive</title>
    <genre>Horror</genre>
    <price currency="EUR">96.28</price>
    <publish_date>1973-11-10</publish_date>
    <in_stock>true</in_stock>
    <description>A retired cartographer bargained for the last mill on the river.</description>
    <tag>award</tag>
    <tag>large print</tag>
  </book>
  <book id="bk8">
    <author>Fernhill, Mateo</author>
    <title>The Forgotten Signal</title>
    <genre>History</genre>
    <price currency="EUR">81.17</price>
    <publish_date>1978-02-05</publish_date>
    <in_stock>false</in_stock>
    <description>A night-shift archivist set out to chart a café at the end of the line.</description>
  </book>
  <book id="bk9">
    <author>Cedrón, Ada</author>
    <title>The Hidden Winter</title>
    <genre>History</genre>
    <price currency="EUR">47.28</price>
    <publish_date>1964-05-04</publish_date>
    <in_stock>true</in_stock>
    <description>An apprentice printer spent a winter defending a library under the ice.</description>
    <tag>illustrated</tag>
    <tag>bestseller</tag>
  </book>
  <book id="bk10">
    <author>Larkspur, Jonas</author>
    <title>The Hidden Lantern</title>
    <genre>Computing</genre>
    <price currency="EUR">34.77</price>
    <publish_date>1955-04-21</publish_date>
    <in_stock>true</in_stock>
    <description>Two rival engineers lost and found the last mill on the river.</description>
  </book>
  <book id="bk11">
    <author>Juniper, Jonas</author>
    <title>The Last Orchard</title>
    <genre>Romance</genre>
    <price currency="EUR">68.89</price>
    <publish_date>2017-10-07</publish_date>
    <in_stock>true</in_stock>
    <description>The keeper of a lock lost and found an island that moves.</description>
    <tag>large print</tag>
  </book>
  <book id="bk12">
    <author>Kestrel, Bruno</author>
    <title>The Northern Harbour</title>
    <genre>Computing</genre>
    <price currency="EUR">10.40</price>
    <publish_date>1977-12-07</publish_date>
    <in_stock>true</in_stock>
    <description>Two rival engineers wrote the history of a café at the end of the line.</description>
  </book>
</catalog>
