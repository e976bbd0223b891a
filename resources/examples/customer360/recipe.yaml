# yaml-language-server: $schema=../../schemas/recipe.schema.json
# One line for each customer, with their accounts and loans. Run it with: sluice-cli run recipe.yaml
sources:
  # Each delivery is complete, so it takes the place of the last one.
  - {file: customers.csv, replace: true}
  - {file: accounts.csv, replace: true}
  - {file: loans.csv, replace: true}

outputs:
  - from: customers
    to: customer360.ndjson
    nest:
      accounts: {by: customer_id, columns: [account_id, kind, balance]}
      loans: {by: customer_id, columns: [loan_id, status, amount]}
    totals:
      total_balance: total(accounts.balance)
