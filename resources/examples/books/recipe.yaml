# yaml-language-server: $schema=../../schemas/recipe.schema.json
# From a zipped catalog to totals by genre. For a larger one: sluice-cli demo books.zip --size 500MB --force
parameters:
  least_price: 0

sources:
  - books.zip

silver:
  book:
    key: id # A book that comes again takes the place of the earlier one, with its tags.
    trim: true
    columns:
      title: {required: true}
      price: {type: decimal, min: 0}
      genre: {default: Other}
      publish_date: {rename: published, type: date}

gold:
  by_genre:
    from: book
    where: price >= :least_price
    by: genre
    totals:
      books: count
      total_price: total(price)
      average_price: average(price)
      cheapest: minimum(price)
      dearest: maximum(price)
  by_tag: |
    SELECT t.tag, count(*) AS books, sum(b.price) AS total_price
    FROM book b JOIN book_tag t ON t._parent = b._id
    GROUP BY t.tag
    ORDER BY books DESC, t.tag

outputs:
  - {from: by_genre, to: by_genre.csv}
