-- What resources/examples/customer360/recipe.yaml does, for DuckDB, in the folder of the three files.
COPY (
    WITH held AS (
        SELECT customer_id, list({account_id: account_id, kind: kind, balance: balance}) AS accounts,
               sum(CAST(balance AS DECIMAL(18, 2))) AS total
        FROM 'accounts.csv' GROUP BY customer_id
    ), owed AS (
        SELECT customer_id, list({loan_id: loan_id, status: status, amount: amount}) AS loans
        FROM 'loans.csv' GROUP BY customer_id
    )
    SELECT customers.*, coalesce(accounts, []) AS accounts, coalesce(loans, []) AS loans, coalesce(total, 0) AS total_balance
    FROM 'customers.csv' customers LEFT JOIN held USING (customer_id) LEFT JOIN owed USING (customer_id)
) TO 'customer360.ndjson' (FORMAT json);
