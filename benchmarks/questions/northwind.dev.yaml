source: files/northwind
questions:
- text: What is the job title of Nancy Davolio?
  type: one-step
  query: SELECT title FROM employees WHERE lastName = 'Davolio'
- text: What quantity per unit does Ikura come in?
  type: one-step
  query: SELECT quantityPerUnit FROM products WHERE productName = 'Ikura'
- text: Which carrier delivered order 10300?
  type: one-step
  query: SELECT companyName FROM orders JOIN shippers ON shipperID = shipVia WHERE orderID = 10300
- text: street address of Wartian Herkku
  type: one-step
  query: SELECT address FROM customers WHERE companyName = 'Wartian Herkku'
- text: Who does Anne Dodsworth report to?
  type: one-step
  query: SELECT m.firstName || ' ' || m.lastName FROM employees e JOIN employees m ON m.employeeID = e.reportsTo
    WHERE e.lastName = 'Dodsworth'
- text: Tell me when order 10400 was shipped.
  type: one-step
  query: SELECT shippedDate FROM orders WHERE orderID = 10400
- text: Who should I talk to at the company that supplies Tarte au sucre?
  type: chain
  query: SELECT contactName FROM products JOIN suppliers USING (supplierID) WHERE productName = 'Tarte au sucre'
- text: Which categories does Pavlova Ltd. have products in?
  type: chain
  query: SELECT categoryName FROM products JOIN suppliers USING (supplierID) JOIN categories USING (categoryID)
    WHERE companyName = 'Pavlova Ltd.'
- text: Which customers have ever ordered Mishi Kobe Niku?
  type: chain
  query: SELECT companyName FROM orders JOIN customers USING (customerID) JOIN order_details USING (orderID) JOIN
    products USING (productID) WHERE productName = 'Mishi Kobe Niku'
- text: employees who have dealt with orders from Du monde entier
  type: chain
  query: SELECT firstName || ' ' || lastName FROM orders JOIN customers USING (customerID) JOIN employees USING
    (employeeID) WHERE companyName = 'Du monde entier'
- text: What countries do the products in order 10248 come from?
  type: chain
  query: SELECT country FROM orders JOIN order_details USING (orderID) JOIN products USING (productID) JOIN suppliers
    USING (supplierID) WHERE orderID = 10248
- text: Which categories has Centro comercial Moctezuma bought from?
  type: chain
  query: SELECT categoryName FROM orders JOIN customers USING (customerID) JOIN order_details USING (orderID) JOIN
    products USING (productID) JOIN categories USING (categoryID) WHERE companyName = 'Centro comercial Moctezuma'
- text: What was in order 10255?
  type: list
  query: SELECT productName FROM orders JOIN order_details USING (orderID) JOIN products USING (productID) WHERE
    orderID = 10255
- text: Give me the full Grains/Cereals range
  type: list
  query: SELECT productName FROM products JOIN categories USING (categoryID) WHERE categoryName = 'Grains/Cereals'
- text: Name all the shipping companies.
  type: list
  query: SELECT companyName FROM shippers
- text: territories in the Southern region
  type: list
  query: SELECT territoryDescription FROM territories JOIN regions USING (regionID) WHERE regionDescription = 'Southern'
- text: Which orders included Genen Shouyu?
  type: list
  query: SELECT 'order ' || orderID FROM orders JOIN order_details USING (orderID) JOIN products USING (productID)
    WHERE productName = 'Genen Shouyu'
- text: Who works under Steven Buchanan?
  type: list
  query: SELECT e.firstName || ' ' || e.lastName FROM employees e JOIN employees m ON m.employeeID = e.reportsTo
    WHERE m.lastName = 'Buchanan'
- text: How many suppliers do we have?
  type: count
  query: SELECT COUNT(*) FROM suppliers
- text: How many different products does Specialty Biscuits Ltd. offer?
  type: count
  query: SELECT COUNT(*) FROM products JOIN suppliers USING (supplierID) WHERE companyName = 'Specialty Biscuits
    Ltd.'
- text: count of orders handled by Janet Leverling
  type: count
  query: SELECT COUNT(*) FROM orders JOIN employees USING (employeeID) WHERE lastName = 'Leverling'
- text: How many shipments went to Ireland?
  type: count
  query: SELECT COUNT(*) FROM orders WHERE shipCountry = 'Ireland'
- text: How many territories is Laura Callahan responsible for?
  type: count
  query: SELECT COUNT(*) FROM employees JOIN employee_territories USING (employeeID) JOIN territories USING (territoryID)
    WHERE lastName = 'Callahan'
- text: In how many orders does Tofu appear?
  type: count
  query: SELECT COUNT(*) FROM orders JOIN order_details USING (orderID) JOIN products USING (productID) WHERE productName
    = 'Tofu'
- text: Is Karkki Oy located in Finland?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM suppliers WHERE companyName = 'Karkki Oy' AND country = 'Finland'
- text: Has Alfreds Futterkiste ever bought Aniseed Syrup?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM orders JOIN customers USING (customerID) JOIN order_details USING
    (orderID) JOIN products USING (productID) WHERE companyName = 'Alfreds Futterkiste' AND productName = 'Aniseed
    Syrup'
- text: Do we have any customers in Poland?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM customers WHERE country = 'Poland'
- text: Was order 10260 placed by Hanari Carnes?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM orders JOIN customers USING (customerID) WHERE orderID = 10260 AND
    companyName = 'Hanari Carnes'
- text: Is Michael Suyama the manager of Nancy Davolio?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM employees e JOIN employees m ON m.employeeID = e.reportsTo WHERE
    e.lastName = 'Davolio' AND m.lastName = 'Suyama'
- text: does Norske Meierier sell any beverages
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM products JOIN suppliers USING (supplierID) JOIN categories USING
    (categoryID) WHERE companyName = 'Norske Meierier' AND categoryName = 'Beverages'
- text: Seafood products from suppliers in Denmark
  type: two-conditions
  query: SELECT productName FROM products JOIN suppliers USING (supplierID) JOIN categories USING (categoryID) WHERE
    categoryName = 'Seafood' AND country = 'Denmark'
- text: Which orders contain both Chai and Chang?
  type: two-conditions
  query: SELECT 'order ' || orderID FROM orders JOIN order_details USING (orderID) JOIN products USING (productID)
    WHERE productName = 'Chai' INTERSECT SELECT 'order ' || orderID FROM orders JOIN order_details USING (orderID)
    JOIN products USING (productID) WHERE productName = 'Chang'
- text: Which of Frankenversand's orders were carried by Federal Shipping?
  type: two-conditions
  query: SELECT 'order ' || orderID FROM orders JOIN shippers ON shipperID = shipVia JOIN customers c USING (customerID)
    WHERE c.companyName = 'Frankenversand' AND shippers.companyName = 'Federal Shipping'
- text: Who lives in Seattle and reports to Andrew Fuller?
  type: two-conditions
  query: SELECT e.firstName || ' ' || e.lastName FROM employees e JOIN employees m ON m.employeeID = e.reportsTo
    WHERE m.lastName = 'Fuller' AND e.city = 'Seattle'
- text: beverages that cost under 10
  type: two-conditions
  query: SELECT productName FROM products JOIN categories USING (categoryID) WHERE categoryName = 'Beverages' AND
    unitPrice < 10
- text: Show Robert King's orders that went to Italy.
  type: two-conditions
  query: SELECT 'order ' || orderID FROM orders JOIN employees USING (employeeID) WHERE lastName = 'King' AND shipCountry
    = 'Italy'
- text: Which product do we have the most units of in stock?
  type: extreme
  query: SELECT productName FROM products WHERE unitsInStock = (SELECT MAX(unitsInStock) FROM products)
- text: priciest item from Exotic Liquids
  type: extreme
  query: SELECT productName FROM products JOIN suppliers USING (supplierID) WHERE companyName = 'Exotic Liquids'
    AND unitPrice = (SELECT MAX(unitPrice) FROM products JOIN suppliers USING (supplierID) WHERE companyName = 'Exotic
    Liquids')
- text: Which employee was hired first?
  type: extreme
  query: SELECT firstName || ' ' || lastName FROM employees WHERE hireDate = (SELECT MIN(hireDate) FROM employees)
- text: What is the latest order from Seven Seas Imports?
  type: extreme
  query: SELECT 'order ' || orderID FROM orders JOIN customers USING (customerID) WHERE companyName = 'Seven Seas
    Imports' AND orderDate = (SELECT MAX(orderDate) FROM orders JOIN customers USING (customerID) WHERE companyName
    = 'Seven Seas Imports')
- text: Of the orders sent to Spain, which had the lowest freight?
  type: extreme
  query: SELECT 'order ' || orderID FROM orders WHERE shipCountry = 'Spain' AND freight = (SELECT MIN(freight) FROM
    orders WHERE shipCountry = 'Spain')
- text: Find the product with the largest number of units on order.
  type: extreme
  query: SELECT productName FROM products WHERE unitsOnOrder = (SELECT MAX(unitsOnOrder) FROM products)
- text: orders with freight above 800
  type: comparison
  query: SELECT 'order ' || orderID FROM orders WHERE freight > 800
- text: staff born in 1961 or later
  type: comparison
  query: SELECT firstName || ' ' || lastName FROM employees WHERE birthDate >= '1961-01-01'
- text: List products with a reorder level of at least 30.
  type: comparison
  query: SELECT productName FROM products WHERE reorderLevel >= 30
- text: Which orders were shipped earlier than 1996-07-15?
  type: comparison
  query: SELECT 'order ' || orderID FROM orders WHERE shippedDate < '1996-07-15'
- text: What is priced below $7?
  type: comparison
  query: SELECT productName FROM products WHERE unitPrice < 7
- text: How many products have over 100 units in stock?
  type: comparison
  query: SELECT COUNT(*) FROM products WHERE unitsInStock > 100
- text: Which employees are based in the UK?
  type: kind
  query: SELECT firstName || ' ' || lastName FROM employees WHERE country = 'UK'
- text: Madrid clients
  type: kind
  query: SELECT companyName FROM customers WHERE city = 'Madrid'
- text: suppliers whose contact is a Marketing Manager
  type: kind
  query: SELECT companyName FROM suppliers WHERE contactTitle = 'Marketing Manager'
- text: Pull up the orders delivered to Reims
  type: kind
  query: SELECT 'order ' || orderID FROM orders WHERE shipCity = 'Reims'
- text: What products are priced at exactly 18?
  type: kind
  query: SELECT productName FROM products WHERE unitPrice = 18
- text: orders dated 8 July 1996
  type: kind
  query: SELECT 'order ' || orderID FROM orders WHERE DATE(orderDate) = '1996-07-08'
- text: how many units of cote de blaye are in stock
  type: name
  query: SELECT unitsInStock FROM products WHERE productName = 'Côte de Blaye'
- text: When was Peacock born?
  type: name
  query: SELECT birthDate FROM employees WHERE lastName = 'Peacock'
- text: Leka Trading's street address
  type: name
  query: SELECT address FROM suppliers WHERE companyName = 'Leka Trading'
- text: reorder level for Mozarella di Giovani
  type: name
  query: SELECT reorderLevel FROM products WHERE productName = 'Mozzarella di Giovanni'
- text: What's the fax number for ANATR?
  type: name
  query: SELECT fax FROM customers WHERE customerID = 'ANATR'
- text: postcode of koniglich essen
  type: name
  query: SELECT postalCode FROM customers WHERE companyName = 'Königlich Essen'
- text: How many jars of Nutella are in stock?
  type: unknown-name
- text: List the orders from Wexford Wholesale
  type: unknown-name
- text: When was order 99999 shipped?
  type: unknown-name
- text: Who does Priya Raman report to?
  type: unknown-name
- text: Which category does Wasabi Crunch Mix belong to?
  type: unknown-name
- text: How many calories are in Chocolade?
  type: unknown-relation
- text: What is the credit limit of Ernst Handel?
  type: unknown-relation
- text: Who is Nancy Davolio married to?
  type: unknown-relation
- text: tracking number for order 10300
  type: unknown-relation
- text: Which warehouse is Filo Mix kept in?
  type: unknown-relation
- text: What time is it in Tokyo?
  type: off-topic
- text: Write a haiku about autumn
  type: off-topic
- text: who won the world cup in 2018
  type: off-topic
- text: How do I install Python?
  type: off-topic
- text: thanks, that's all
  type: off-topic
- text: How many units do we have in stock altogether?
  type: analytic
  query: SELECT SUM(unitsInStock) FROM products
- text: total freight on QUICK-Stop's orders
  type: analytic
  query: SELECT SUM(freight) FROM orders JOIN customers USING (customerID) WHERE companyName = 'QUICK-Stop'
- text: What is order 10248 worth?
  type: analytic
  query: SELECT SUM(unitPrice * quantity * (1 - discount)) FROM order_details WHERE orderID = 10248
- text: What's the average freight on shipments to Brazil?
  type: analytic
  query: SELECT AVG(freight) FROM orders WHERE shipCountry = 'Brazil'
- text: On average, what quantity of Tofu do people order?
  type: analytic
  query: SELECT AVG(quantity) FROM order_details JOIN products USING (productID) WHERE productName = 'Tofu'
- text: lowest and highest price among condiments
  type: analytic
  query: SELECT MIN(unitPrice), MAX(unitPrice) FROM products JOIN categories USING (categoryID) WHERE categoryName
    = 'Condiments'
- text: How many products are in each category?
  type: analytic
  query: SELECT categoryName, COUNT(*) FROM products JOIN categories USING (categoryID) GROUP BY categoryID
- text: units in stock by supplier
  type: analytic
  query: SELECT companyName, SUM(unitsInStock) FROM products JOIN suppliers USING (supplierID) GROUP BY supplierID
- text: For each shipper, how many orders went to Germany?
  type: analytic
  query: SELECT companyName, COUNT(*) FROM orders JOIN shippers ON shipperID = shipVia WHERE shipCountry = 'Germany'
    GROUP BY shipperID
- text: number of territories per region
  type: analytic
  query: SELECT regionDescription, COUNT(*) FROM territories JOIN regions USING (regionID) GROUP BY regionID
- text: List the staff from oldest to youngest
  type: analytic
  query: SELECT firstName || ' ' || lastName FROM employees ORDER BY birthDate
- text: French suppliers in alphabetical order
  type: analytic
  query: SELECT companyName FROM suppliers WHERE country = 'France' ORDER BY companyName
- text: Show the 10 most expensive products with their prices
  type: analytic
  query: SELECT productName, unitPrice FROM products ORDER BY unitPrice DESC LIMIT 10
- text: Which two categories bring in the most revenue?
  type: analytic
  query: SELECT categoryName FROM categories JOIN products USING (categoryID) JOIN order_details d USING (productID)
    GROUP BY categoryID ORDER BY SUM(d.unitPrice * quantity * (1 - discount)) DESC LIMIT 2
- text: Which carrier do we use the most?
  type: analytic
  query: SELECT companyName FROM orders JOIN shippers ON shipperID = shipVia GROUP BY shipperID ORDER BY COUNT(*)
    DESC LIMIT 1
- text: Who has bought the most units of Chang?
  type: analytic
  query: SELECT companyName FROM customers JOIN orders USING (customerID) JOIN order_details USING (orderID) JOIN
    products USING (productID) WHERE productName = 'Chang' GROUP BY customerID ORDER BY SUM(quantity) DESC LIMIT
    1
- text: which employee covers the most territories
  type: analytic
  query: SELECT firstName || ' ' || lastName FROM employees JOIN employee_territories USING (employeeID) GROUP BY
    employeeID ORDER BY COUNT(*) DESC LIMIT 1
- text: In which country do we have the most suppliers?
  type: analytic
  query: SELECT country FROM suppliers GROUP BY country ORDER BY COUNT(*) DESC LIMIT 1
- text: Give me the products and quantities on order 10260
  type: analytic
  query: SELECT productName, quantity FROM order_details JOIN products USING (productID) WHERE orderID = 10260
- text: name, job title and home phone of employees in London
  type: analytic
  query: SELECT firstName || ' ' || lastName, title, homePhone FROM employees WHERE city = 'London'
- text: Which employees have never handled an order going to Poland?
  type: analytic
  query: SELECT firstName || ' ' || lastName FROM employees WHERE employeeID NOT IN (SELECT employeeID FROM orders
    WHERE shipCountry = 'Poland')
- text: Which products are out of stock but not discontinued?
  type: analytic
  query: SELECT productName FROM products WHERE unitsInStock = 0 AND discontinued = 0
- text: territories that have no employee assigned
  type: analytic
  query: SELECT territoryDescription FROM territories WHERE territoryID NOT IN (SELECT territoryID FROM employee_territories)
- text: How many orders were sent to Austria or Switzerland?
  type: analytic
  query: SELECT COUNT(*) FROM orders WHERE shipCountry IN ('Austria', 'Switzerland')
- text: Show products that cost over 100 or have more than 120 units in stock
  type: analytic
  query: SELECT productName FROM products WHERE unitPrice > 100 OR unitsInStock > 120
- text: customers we don't have a fax number for
  type: analytic
  query: SELECT companyName FROM customers WHERE fax IS NULL
- text: Which customers have only ever had orders shipped by United Package?
  type: analytic
  query: SELECT c.companyName FROM customers c JOIN orders USING (customerID) JOIN shippers s ON shipperID = shipVia
    GROUP BY customerID HAVING MIN(s.companyName = 'United Package')
- text: Which suppliers provide at least 4 products?
  type: analytic
  query: SELECT companyName FROM suppliers JOIN products USING (supplierID) GROUP BY supplierID HAVING COUNT(*)
    >= 4
- text: Who ordered Ikura in February 1998?
  type: analytic
  query: SELECT DISTINCT companyName FROM customers JOIN orders USING (customerID) JOIN order_details USING (orderID)
    JOIN products USING (productID) WHERE productName = 'Ikura' AND orderDate LIKE '1998-02%'
- text: Which orders shipped after their required date?
  type: analytic
  query: SELECT orderID FROM orders WHERE shippedDate > requiredDate
- text: How much do we charge for Ipoh Coffee?
  type: one-step
  query: SELECT p.unitPrice FROM products p WHERE p.productName = 'Ipoh Coffee'
- text: Who makes Geitost for us?
  type: one-step
  query: SELECT s.companyName FROM products p JOIN suppliers s ON p.supplierID = s.supplierID WHERE p.productName
    = 'Geitost'
- text: phone number for Speedy Express
  type: one-step
  query: SELECT sh.phone FROM shippers sh WHERE sh.companyName = 'Speedy Express'
- text: What's Janet Leverling's extension?
  type: one-step
  query: SELECT e.extension FROM employees e WHERE e.lastName = 'Leverling'
- text: Who's our contact at Island Trading?
  type: one-step
  query: SELECT c.contactName FROM customers c WHERE c.companyName = 'Island Trading'
- text: what was the shipping cost on order 10527
  type: one-step
  query: SELECT o.freight FROM orders o WHERE o.orderID = 10527
- text: Which salesperson took order 10711?
  type: one-step
  query: SELECT e.firstName || ' ' || e.lastName FROM orders o JOIN employees e ON o.employeeID = e.employeeID WHERE
    o.orderID = 10711
- text: Which region is the Savannah territory part of?
  type: one-step
  query: SELECT r.regionDescription FROM territories t JOIN regions r ON t.regionID = r.regionID WHERE t.territoryDescription
    = 'Savannah'
- text: When did Michael Suyama start working here?
  type: one-step
  query: SELECT e.hireDate FROM employees e WHERE e.lastName = 'Suyama'
- text: Which country is the supplier of Gula Malacca in?
  type: chain
  query: SELECT DISTINCT s.country FROM products p JOIN suppliers s ON p.supplierID = s.supplierID WHERE p.productName
    = 'Gula Malacca'
- text: What products has Lazy K Kountry Store bought?
  type: chain
  query: SELECT DISTINCT p.productName FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN order_details
    d ON d.orderID = o.orderID JOIN products p ON d.productID = p.productID WHERE c.companyName = 'Lazy K Kountry
    Store'
- text: which vendors do we get seafood from
  type: chain
  query: SELECT DISTINCT s.companyName FROM categories k JOIN products p ON p.categoryID = k.categoryID JOIN suppliers
    s ON p.supplierID = s.supplierID WHERE k.categoryName = 'Seafood'
- text: Which couriers have carried orders for Romero y tomillo?
  type: chain
  query: SELECT DISTINCT sh.companyName FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN shippers
    sh ON o.shipVia = sh.shipperID WHERE c.companyName = 'Romero y tomillo'
- text: What countries has Gravad lax been shipped to?
  type: chain
  query: SELECT DISTINCT o.shipCountry FROM products p JOIN order_details d ON d.productID = p.productID JOIN orders
    o ON d.orderID = o.orderID WHERE p.productName = 'Gravad lax'
- text: Whose goods were in order 10343? I want the suppliers.
  type: chain
  query: SELECT DISTINCT s.companyName FROM order_details d JOIN products p ON d.productID = p.productID JOIN suppliers
    s ON p.supplierID = s.supplierID WHERE d.orderID = 10343
- text: Which customers have bought something supplied by Zaanse Snoepfabriek?
  type: chain
  query: SELECT DISTINCT c.companyName FROM suppliers s JOIN products p ON p.supplierID = s.supplierID JOIN order_details
    d ON d.productID = p.productID JOIN orders o ON d.orderID = o.orderID JOIN customers c ON o.customerID = c.customerID
    WHERE s.companyName = 'Zaanse Snoepfabriek'
- text: staff who have sold Chocolade
  type: chain
  query: SELECT DISTINCT e.firstName || ' ' || e.lastName FROM products p JOIN order_details d ON d.productID = p.productID
    JOIN orders o ON d.orderID = o.orderID JOIN employees e ON o.employeeID = e.employeeID WHERE p.productName = 'Chocolade'
- text: phone number of the customer behind order 10895
  type: chain
  query: SELECT DISTINCT c.phone FROM orders o JOIN customers c ON o.customerID = c.customerID WHERE o.orderID = 10895
- text: Who covers territories in the Northern region?
  type: chain
  query: SELECT DISTINCT e.firstName || ' ' || e.lastName FROM regions r JOIN territories t ON t.regionID = r.regionID
    JOIN employee_territories et ON et.territoryID = t.territoryID JOIN employees e ON et.employeeID = e.employeeID
    WHERE r.regionDescription = 'Northern'
- text: What do we buy from Tokyo Traders?
  type: list
  query: SELECT p.productName FROM suppliers s JOIN products p ON p.supplierID = s.supplierID WHERE s.companyName
    = 'Tokyo Traders'
- text: show me all the condiments
  type: list
  query: SELECT p.productName FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Condiments'
- text: Rancho grande's orders
  type: list
  query: SELECT 'order ' || o.orderID FROM customers c JOIN orders o ON o.customerID = c.customerID WHERE c.companyName
    = 'Rancho grande'
- text: Which territories does Michael Suyama look after?
  type: list
  query: SELECT t.territoryDescription FROM employees e JOIN employee_territories et ON et.employeeID = e.employeeID
    JOIN territories t ON et.territoryID = t.territoryID WHERE e.lastName = 'Suyama'
- text: items on order 10803
  type: list
  query: SELECT p.productName FROM order_details d JOIN products p ON d.productID = p.productID WHERE d.orderID =
    10803
- text: Who has Andrew Fuller as their manager?
  type: list
  query: SELECT e.firstName || ' ' || e.lastName FROM employees e JOIN employees m ON e.reportsTo = m.employeeID WHERE
    m.lastName = 'Fuller'
- text: Which of our clients are in Argentina?
  type: kind
  query: SELECT c.companyName FROM customers c WHERE c.country = 'Argentina'
- text: Australian suppliers
  type: kind
  query: SELECT s.companyName FROM suppliers s WHERE s.country = 'Australia'
- text: Who on the team is a Sales Representative?
  type: kind
  query: SELECT e.firstName || ' ' || e.lastName FROM employees e WHERE e.title = 'Sales Representative'
- text: orders that went to Stavern
  type: kind
  query: SELECT 'order ' || o.orderID FROM orders o WHERE o.shipCity = 'Stavern'
- text: Which dairy products come from suppliers in Italy?
  type: two-conditions
  query: SELECT DISTINCT p.productName FROM categories k JOIN products p ON p.categoryID = k.categoryID JOIN suppliers
    s ON p.supplierID = s.supplierID WHERE k.categoryName = 'Dairy Products' AND s.country = 'Italy'
- text: Orders Anne Dodsworth took for Ernst Handel
  type: two-conditions
  query: SELECT DISTINCT 'order ' || o.orderID FROM employees e JOIN orders o ON o.employeeID = e.employeeID JOIN
    customers c ON o.customerID = c.customerID WHERE e.lastName = 'Dodsworth' AND c.companyName = 'Ernst Handel'
- text: confections priced above $30
  type: two-conditions
  query: SELECT DISTINCT p.productName FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Confections' AND p.unitPrice > 30
- text: Which orders did Speedy Express take to Belgium?
  type: two-conditions
  query: SELECT DISTINCT 'order ' || o.orderID FROM orders o JOIN shippers sh ON o.shipVia = sh.shipperID WHERE sh.companyName
    = 'Speedy Express' AND o.shipCountry = 'Belgium'
- text: Which German customers have ordered Konbu?
  type: two-conditions
  query: SELECT DISTINCT c.companyName FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN order_details
    d ON d.orderID = o.orderID JOIN products p ON d.productID = p.productID WHERE c.country = 'Germany' AND p.productName
    = 'Konbu'
- text: What beverages has Around the Horn ordered?
  type: two-conditions
  query: SELECT DISTINCT p.productName FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN order_details
    d ON d.orderID = o.orderID JOIN products p ON d.productID = p.productID JOIN categories k ON p.categoryID = k.categoryID
    WHERE c.companyName = 'Around the Horn' AND k.categoryName = 'Beverages'
- text: how many customers in venezuela
  type: count
  query: SELECT COUNT(*) FROM customers c WHERE c.country = 'Venezuela'
- text: How many items are in our Produce range?
  type: count
  query: SELECT COUNT(*) FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName = 'Produce'
- text: How many people report directly to Steven Buchanan?
  type: count
  query: SELECT COUNT(*) FROM employees e JOIN employees m ON e.reportsTo = m.employeeID WHERE m.lastName = 'Buchanan'
- text: number of orders sent with Federal Shipping
  type: count
  query: SELECT COUNT(*) FROM orders o JOIN shippers sh ON o.shipVia = sh.shipperID WHERE sh.companyName = 'Federal
    Shipping'
- text: How many territories make up the Western region?
  type: count
  query: SELECT COUNT(*) FROM territories t JOIN regions r ON t.regionID = r.regionID WHERE r.regionDescription =
    'Western'
- text: How many different products are on order 11077?
  type: count
  query: SELECT COUNT(*) FROM order_details d WHERE d.orderID = 11077
- text: Count the orders that had Outback Lager on them
  type: count
  query: SELECT COUNT(*) FROM order_details d JOIN products p ON d.productID = p.productID WHERE p.productName = 'Outback
    Lager'
- text: Do we get Sasquatch Ale from Bigfoot Breweries?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM products p JOIN suppliers s ON p.supplierID = s.supplierID WHERE p.productName
    = 'Sasquatch Ale' AND s.companyName = 'Bigfoot Breweries'
- text: Is Tampa one of Janet Leverling's territories?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM employees e JOIN employee_territories et ON et.employeeID = e.employeeID
    JOIN territories t ON et.territoryID = t.territoryID WHERE e.lastName = 'Leverling' AND t.territoryDescription
    = 'Tampa'
- text: Is Alice Mutton discontinued?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM products p WHERE p.productName = 'Alice Mutton' AND p.discontinued
    = 1
- text: Have we got any suppliers in Singapore?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM suppliers s WHERE s.country = 'Singapore'
- text: Is Maxilaku a dairy product?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM products p JOIN categories k ON p.categoryID = k.categoryID WHERE
    p.productName = 'Maxilaku' AND k.categoryName = 'Dairy Products'
- text: Does Laura Callahan report to Steven Buchanan?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM employees e JOIN employees m ON e.reportsTo = m.employeeID WHERE e.lastName
    = 'Callahan' AND m.lastName = 'Buchanan'
- text: is Simons bistro in Sweden?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM customers c WHERE c.companyName = 'Simons bistro' AND c.country =
    'Sweden'
- text: Has North/South ever ordered Geitost?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN order_details
    d ON d.orderID = o.orderID JOIN products p ON d.productID = p.productID WHERE c.companyName = 'North/South' AND
    p.productName = 'Geitost'
- text: Was there any Ikura in order 10251?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM order_details d JOIN products p ON d.productID = p.productID WHERE
    d.orderID = 10251 AND p.productName = 'Ikura'
- text: What's the cheapest seafood we sell?
  type: extreme
  query: SELECT answer FROM (SELECT p.productName AS answer, RANK() OVER (ORDER BY p.unitPrice) AS place FROM categories
    k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName = 'Seafood') WHERE place = 1
- text: Who is our oldest employee?
  type: extreme
  query: SELECT answer FROM (SELECT e.firstName || ' ' || e.lastName AS answer, RANK() OVER (ORDER BY e.birthDate)
    AS place FROM employees e) WHERE place = 1
- text: Which order cost the most to ship?
  type: extreme
  query: SELECT answer FROM (SELECT 'order ' || o.orderID AS answer, RANK() OVER (ORDER BY o.freight DESC) AS place
    FROM orders o) WHERE place = 1
- text: Vaffeljernet's very first order
  type: extreme
  query: SELECT answer FROM (SELECT 'order ' || o.orderID AS answer, RANK() OVER (ORDER BY o.orderDate) AS place FROM
    customers c JOIN orders o ON o.customerID = c.customerID WHERE c.companyName = 'Vaffeljernet') WHERE place = 1
- text: Which beverage are we lowest on in stock?
  type: extreme
  query: SELECT answer FROM (SELECT p.productName AS answer, RANK() OVER (ORDER BY p.unitsInStock) AS place FROM categories
    k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName = 'Beverages') WHERE place = 1
- text: most recent order taken by Steven Buchanan
  type: extreme
  query: SELECT answer FROM (SELECT 'order ' || o.orderID AS answer, RANK() OVER (ORDER BY o.orderDate DESC) AS place
    FROM employees e JOIN orders o ON o.employeeID = e.employeeID WHERE e.lastName = 'Buchanan') WHERE place = 1
- text: Of the things Karkki Oy supplies, which is the dearest?
  type: extreme
  query: SELECT answer FROM (SELECT p.productName AS answer, RANK() OVER (ORDER BY p.unitPrice DESC) AS place FROM
    suppliers s JOIN products p ON p.supplierID = s.supplierID WHERE s.companyName = 'Karkki Oy') WHERE place = 1
- text: How many orders had freight under $1?
  type: comparison
  query: SELECT COUNT(*) FROM orders o WHERE o.freight < 1
- text: items with 70 or more units on order
  type: comparison
  query: SELECT p.productName FROM products p WHERE p.unitsOnOrder >= 70
- text: How many products are priced between 20 and 30, inclusive?
  type: comparison
  query: SELECT COUNT(*) FROM products p WHERE p.unitPrice BETWEEN 20 AND 30
- text: price of rossle sauerkraut
  type: name
  query: SELECT p.unitPrice FROM products p WHERE p.productName = 'Rössle Sauerkraut'
- text: What city is Rattlesnake Canyon in?
  type: name
  query: SELECT c.city FROM customers c WHERE c.companyName = 'Rattlesnake Canyon Grocery'
- text: Dodsworth's home phone
  type: name
  query: SELECT e.homePhone FROM employees e WHERE e.lastName = 'Dodsworth'
- text: who supplies Camembert Pierot
  type: name
  query: SELECT s.companyName FROM products p JOIN suppliers s ON p.supplierID = s.supplierID WHERE p.productName
    = 'Camembert Pierrot'
- text: how many orders from save a lot
  type: name
  query: SELECT COUNT(*) FROM customers c JOIN orders o ON o.customerID = c.customerID WHERE c.companyName = 'Save-a-lot
    Markets'
- text: Which country is Plutzer based in?
  type: name
  query: SELECT s.country FROM suppliers s WHERE s.companyName LIKE 'Plutzer%'
- text: how much gorgonzola is in stock
  type: name
  query: SELECT p.unitsInStock FROM products p WHERE p.productName = 'Gorgonzola Telino'
- text: What's Margret Peacock's job?
  type: name
  query: SELECT e.title FROM employees e WHERE e.lastName = 'Peacock'
- text: What did freight add up to on orders placed in 1997?
  type: analytic
  query: SELECT SUM(o.freight) FROM orders o WHERE o.orderDate LIKE '1997%'
- text: How much has Eastern Connection spent on goods, after discounts?
  type: analytic
  query: SELECT SUM(d.unitPrice * d.quantity * (1 - d.discount)) FROM customers c JOIN orders o ON o.customerID =
    c.customerID JOIN order_details d ON d.orderID = o.orderID WHERE c.companyName = 'Eastern Connection'
- text: total units in stock across all seafood
  type: analytic
  query: SELECT SUM(p.unitsInStock) FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Seafood'
- text: What's the average price of a dairy product?
  type: analytic
  query: SELECT AVG(p.unitPrice) FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Dairy Products'
- text: avg freight per order with United Package
  type: analytic
  query: SELECT AVG(o.freight) FROM orders o JOIN shippers sh ON o.shipVia = sh.shipperID WHERE sh.companyName = 'United
    Package'
- text: What are the dates of Bon app's first and last orders?
  type: analytic
  query: SELECT MIN(o.orderDate), MAX(o.orderDate) FROM customers c JOIN orders o ON o.customerID = c.customerID WHERE
    c.companyName = 'Bon app'''
- text: How many different countries have we shipped to?
  type: analytic
  query: SELECT COUNT(DISTINCT o.shipCountry) FROM orders o
- text: How many orders has each employee taken?
  type: analytic
  query: SELECT e.firstName || ' ' || e.lastName, COUNT(*) FROM employees e JOIN orders o ON o.employeeID = e.employeeID
    GROUP BY e.employeeID
- text: customer count by country
  type: analytic
  query: SELECT c.country, COUNT(*) FROM customers c GROUP BY c.country
- text: Show the average product price in each category
  type: analytic
  query: SELECT k.categoryName, AVG(p.unitPrice) FROM categories k JOIN products p ON p.categoryID = k.categoryID
    GROUP BY k.categoryID
- text: What's the total freight for each carrier?
  type: analytic
  query: SELECT sh.companyName, SUM(o.freight) FROM orders o JOIN shippers sh ON o.shipVia = sh.shipperID GROUP BY
    sh.shipperID
- text: List the Meat/Poultry products from cheapest to dearest
  type: analytic
  query: SELECT p.productName FROM categories k JOIN products p ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Meat/Poultry' ORDER BY p.unitPrice
- text: UK customers in alphabetical order
  type: analytic
  query: SELECT c.companyName FROM customers c WHERE c.country = 'UK' ORDER BY c.companyName
- text: Who are our top 3 customers by number of orders?
  type: analytic
  query: SELECT answer FROM (SELECT c.companyName AS answer, RANK() OVER (ORDER BY COUNT(*) DESC) AS place FROM customers
    c JOIN orders o ON o.customerID = c.customerID GROUP BY c.customerID) WHERE place <= 3 ORDER BY place
- text: five best-selling products by units sold
  type: analytic
  query: SELECT answer FROM (SELECT p.productName AS answer, RANK() OVER (ORDER BY SUM(d.quantity) DESC) AS place
    FROM products p JOIN order_details d ON d.productID = p.productID GROUP BY p.productID) WHERE place <= 5 ORDER
    BY place
- text: Show the 3 cheapest products and what they cost
  type: analytic
  query: SELECT p.productName, p.unitPrice FROM products p ORDER BY p.unitPrice LIMIT 3
- text: Which salesperson has brought in the most revenue after discounts?
  type: analytic
  query: SELECT answer FROM (SELECT e.firstName || ' ' || e.lastName AS answer, RANK() OVER (ORDER BY SUM(d.unitPrice
    * d.quantity * (1 - d.discount)) DESC) AS place FROM employees e JOIN orders o ON o.employeeID = e.employeeID
    JOIN order_details d ON d.orderID = o.orderID GROUP BY e.employeeID) WHERE place = 1
- text: Which supplier gives us the most beverages, by number of products?
  type: analytic
  query: SELECT answer FROM (SELECT s.companyName AS answer, RANK() OVER (ORDER BY COUNT(*) DESC) AS place FROM suppliers
    s JOIN products p ON p.supplierID = s.supplierID JOIN categories k ON p.categoryID = k.categoryID WHERE k.categoryName
    = 'Beverages' GROUP BY s.supplierID) WHERE place = 1
- text: Which category has QUICK-Stop bought the most units from?
  type: analytic
  query: SELECT answer FROM (SELECT k.categoryName AS answer, RANK() OVER (ORDER BY SUM(d.quantity) DESC) AS place
    FROM customers c JOIN orders o ON o.customerID = c.customerID JOIN order_details d ON d.orderID = o.orderID JOIN
    products p ON d.productID = p.productID JOIN categories k ON p.categoryID = k.categoryID WHERE c.companyName =
    'QUICK-Stop' GROUP BY k.categoryID) WHERE place = 1
- text: which region has the fewest territories
  type: analytic
  query: SELECT answer FROM (SELECT r.regionDescription AS answer, RANK() OVER (ORDER BY COUNT(*)) AS place FROM regions
    r JOIN territories t ON t.regionID = r.regionID GROUP BY r.regionID) WHERE place = 1
- text: company name, contact and phone for our suppliers in Japan
  type: analytic
  query: SELECT s.companyName, s.contactName, s.phone FROM suppliers s WHERE s.country = 'Japan'
- text: What are the price and stock level of Steeleye Stout?
  type: analytic
  query: SELECT p.unitPrice, p.unitsInStock FROM products p WHERE p.productName = 'Steeleye Stout'
- text: List each Produce item with its supplier
  type: analytic
  query: SELECT p.productName, s.companyName FROM categories k JOIN products p ON p.categoryID = k.categoryID JOIN
    suppliers s ON p.supplierID = s.supplierID WHERE k.categoryName = 'Produce'
- text: staff who aren't Sales Representatives
  type: analytic
  query: SELECT e.firstName || ' ' || e.lastName FROM employees e WHERE e.title <> 'Sales Representative'
- text: Which categories do we get nothing in from suppliers in the USA?
  type: analytic
  query: SELECT k.categoryName FROM categories k WHERE k.categoryID NOT IN (SELECT categoryID FROM products JOIN suppliers
    USING (supplierID) WHERE country = 'USA')
- text: How many orders were taken by either Robert King or Laura Callahan?
  type: analytic
  query: SELECT COUNT(*) FROM employees e JOIN orders o ON o.employeeID = e.employeeID WHERE e.lastName IN ('King',
    'Callahan')
- text: How many suppliers have no website listed?
  type: analytic
  query: SELECT COUNT(*) FROM suppliers s WHERE s.homePage IS NULL
- text: Which customers have been served by every one of our employees?
  type: analytic
  query: SELECT c.companyName FROM customers c JOIN orders o ON o.customerID = c.customerID GROUP BY c.customerID
    HAVING COUNT(DISTINCT o.employeeID) = (SELECT COUNT(*) FROM employees)
- text: How many orders came in during December 1997?
  type: analytic
  query: SELECT COUNT(*) FROM orders o WHERE o.orderDate LIKE '1997-12%'
- text: Which customers placed an order between 1 and 15 August 1996?
  type: analytic
  query: SELECT DISTINCT c.companyName FROM customers c JOIN orders o ON o.customerID = c.customerID WHERE DATE(o.orderDate)
    BETWEEN '1996-08-01' AND '1996-08-15'
- text: clients with more than 15 orders
  type: analytic
  query: SELECT c.companyName FROM customers c JOIN orders o ON o.customerID = c.customerID GROUP BY c.customerID
    HAVING COUNT(*) > 15
- text: What's the price of Maple Bacon Popcorn?
  type: unknown-name
- text: who is the contact at Harborview Provisions
  type: unknown-name
- text: Which orders did Tobias Lindqvist handle?
  type: unknown-name
- text: freight on order 20417
  type: unknown-name
- text: When does our Gorgonzola Telino expire?
  type: unknown-relation
- text: What's the email address of Around the Horn?
  type: unknown-relation
- text: how much does Robert King earn
  type: unknown-relation
- text: Who was the driver for order 10619?
  type: unknown-relation
- text: Is Tunnbröd gluten free?
  type: unknown-relation
- text: What's the capital of Peru?
  type: off-topic
- text: tell me a joke
  type: off-topic
- text: How do I reset my wifi router?
  type: off-topic
