CREATE TABLE looms (id INTEGER PRIMARY KEY, workshop_name TEXT, country TEXT, founded INTEGER, weaver_count INTEGER);
CREATE TABLE rugs (id INTEGER PRIMARY KEY, tag TEXT, design TEXT, loom_id INTEGER REFERENCES looms(id), colour TEXT, length_cm INTEGER, cost_price REAL, list_price REAL, year_woven INTEGER);
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, sex TEXT, birth_date DATE, borough TEXT, room_count INTEGER);
CREATE TABLE decorators (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), studio TEXT, trade_discount REAL);
CREATE TABLE invoices (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), issued_on DATE, paid_on DATE, delivery_fee REAL);
CREATE TABLE invoice_items (id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(id), rug_id INTEGER REFERENCES rugs(id), amount REAL, chosen_by TEXT);
INSERT INTO looms VALUES (1,'Anatol','Turkey',1962,14),(2,'Atlas Knot','Morocco',1999,6),(3,'Jaipur Hand','India',1985,40),(4,'Konya Sisters','Turkey',2012,3),(5,'Yak House','Nepal',2005,9);
INSERT INTO rugs VALUES (1,'K-101','Medallion',1,'red',300,900,2100,1988),(2,'B-220','Lattice',2,'cream',240,400,950,2019),(3,'J-307','Paradise',3,'blue',360,1500,1400,2004),(4,'K-115','Ram Horn',1,'red',180,250,600,2015),(5,'N-412','Cloudband',5,'grey',200,520,1250,2021);
INSERT INTO customers VALUES (1,'Iris Bell','F','1970-03-04','Camden',7),(2,'Tom Achebe','M','1988-11-19','Hackney',3),(3,'Mona Saleh','F','1995-06-23','Camden',2),(4,'Karl Dunn','M','1959-01-30','Barnet',9),(5,'Zoe Park','F','1982-08-08','Ealing',4);
INSERT INTO decorators VALUES (1,1,'Bellwether',0.15),(2,4,'Plumb Line',0.1),(3,3,'Nook',0.2);
INSERT INTO invoices VALUES (1,1,'2024-01-12','2024-01-30',40),(2,2,'2024-05-03',NULL,25),(3,1,'2023-08-17','2023-08-17',0),(4,4,'2022-12-01','2023-01-09',60),(5,5,'2024-09-21',NULL,30);
INSERT INTO invoice_items VALUES (1,1,1,1800,'Karl Dunn'),(2,1,4,510,'Mona Saleh'),(3,2,2,950,'Iris Bell'),(4,4,3,1260,'Iris Bell'),(5,5,2,900,'Tom Achebe');
--? Show the design, colour and list price of rugs longer than 200 cm in ascending order of cost price. => SELECT rugs.design , rugs.colour , rugs.list_price WHERE rugs.length_cm > {200} ORDER rugs.cost_price ASC
--? Find the tag, cost price, year woven and workshop name of all Turkish rugs. => SELECT rugs.tag , rugs.cost_price , rugs.year_woven , looms.workshop_name WHERE looms.country = {Turkish}
--? List each customer's borough, name and birth date, youngest first. => SELECT customers.borough , customers.name , customers.birth_date ORDER customers.birth_date DESC
--? For unpaid invoices, give the customer name, issue date and delivery fee. => SELECT customers.name , invoices.issued_on , invoices.delivery_fee WHERE invoices.paid_on MISSING
--? studio, name and trade discount, biggest discount on top => SELECT decorators.studio , customers.name , decorators.trade_discount ORDER decorators.trade_discount DESC
--? What are the country, weaver count and workshop name of looms founded since 1990? => SELECT looms.country , looms.weaver_count , looms.workshop_name WHERE looms.founded >= {1990}
--? Return the design, length and amount for the items on invoice 1. => SELECT rugs.design , rugs.length_cm , invoice_items.amount WHERE invoices.id = {1}
--? colour, length and list price of N-412 => SELECT rugs.colour , rugs.length_cm , rugs.list_price WHERE rugs.tag = {N-412}
--? Find the average cost price and list price of red rugs. => SELECT AVG rugs.cost_price , AVG rugs.list_price WHERE rugs.colour = {red}
--? For each country, show the shortest and longest length of rugs woven after 2000. => SELECT looms.country , MIN rugs.length_cm , MAX rugs.length_cm WHERE rugs.year_woven > {2000}
--? What are the total, average and highest delivery fee on invoices issued in 2024? => SELECT SUM invoices.delivery_fee , AVG invoices.delivery_fee , MAX invoices.delivery_fee WHERE invoices.issued_on = {2024}
--? minimum length and list price by colour => SELECT rugs.colour , MIN rugs.length_cm , MIN rugs.list_price
--? For each borough, count the female customers and give their average room count. => SELECT customers.borough , COUNT customers , AVG customers.room_count WHERE customers.sex = {female}
--? largest and smallest trade discount in Camden => SELECT MAX decorators.trade_discount , MIN decorators.trade_discount WHERE customers.borough = {Camden}
--? red Turkish rugs woven in 2000 or before => SELECT rugs.design WHERE rugs.colour = {red} AND looms.country = {Turkish} AND rugs.year_woven <= {2000}
--? Show the tags of rugs woven either before 1990 or after 2020. => SELECT rugs.tag WHERE rugs.year_woven < {1990} OR rugs.year_woven > {2020}
--? Which female customers in Camden borough were born after 1980? => SELECT customers.name WHERE customers.sex = {female} AND customers.borough = {Camden} AND customers.birth_date > {1980}
--? Find the workshops founded in 1985 or later but not in Turkey. => SELECT looms.workshop_name WHERE looms.founded >= {1985} AND looms.country != {Turkey}
--? I need a rug at most 250 cm long, any colour other than grey, list price under 1000 => SELECT rugs.design WHERE rugs.length_cm <= {250} AND rugs.colour != {grey} AND rugs.list_price < {1000}
--? How many invoices of male customers have a delivery fee of 30 or more? => SELECT COUNT invoices WHERE customers.sex = {male} AND invoices.delivery_fee >= {30}
--? Give the designs of blue or cream rugs whose cost price is above 500. => SELECT rugs.design WHERE ( rugs.colour = {blue} OR rugs.colour = {cream} ) AND rugs.cost_price > {500}
--? Which workshops have at least 5 weavers? => SELECT looms.workshop_name WHERE looms.weaver_count >= {5}
--? Which workshops have at least 2 rugs? => SELECT looms.workshop_name HAVING COUNT rugs >= {2}
--? Show the most frequent borough among customers with more than 1 room. => SELECT customers.borough WHERE customers.room_count > {1} ORDER COUNT customers DESC TOP 1
--? customers with more than 1 invoice => SELECT customers.name HAVING COUNT invoices > {1}
--? Who are the decorators? => SELECT customers.name WHERE decorators
--? Show the names and boroughs of decorators, ordered by name. => SELECT customers.name , customers.borough WHERE decorators ORDER customers.name ASC
--? Show the names and boroughs of customers, ordered by name. => SELECT customers.name , customers.borough ORDER customers.name ASC
--? Find the average list price of rugs that appear on some invoice. => SELECT AVG rugs.list_price WHERE invoice_items
--? How many countries do we have rugs from? => SELECT COUNT looms.country WHERE rugs
--? number of customers who were ever invoiced => SELECT COUNT customers WHERE invoices
--? who's the oldest decorator => SELECT customers.name WHERE decorators ORDER customers.birth_date ASC TOP 1
--? Which rugs have a list price below their cost price? => SELECT rugs.design WHERE rugs.list_price < rugs.cost_price
--? Find the workshops founded before any workshop from India. => SELECT looms.workshop_name WHERE looms.founded < [ SELECT MIN looms.founded WHERE looms.country = {India} ]
--? rugs the same colour as K-101 => SELECT rugs.design WHERE rugs.colour = [ SELECT rugs.colour WHERE rugs.tag = {K-101} ]
--? Show the id and issue date of invoices whose delivery fee exceeds the average. => SELECT invoices.id , invoices.issued_on WHERE invoices.delivery_fee > [ SELECT AVG invoices.delivery_fee ]
--? Find the countries that supply at least two red rugs. => SELECT looms.country WHERE rugs.colour = {red} HAVING COUNT rugs >= {two}
--? List the colours whose average length is over 200 and whose total list price is over 2000. => SELECT rugs.colour HAVING AVG rugs.length_cm > {200} AND SUM rugs.list_price > {2000}
--? all customers except those with 2 or more invoices => SELECT customers.name EXCEPT SELECT customers.name HAVING COUNT invoices >= {2}
--? Who spent more than 1000 in total on invoices issued in 2024? => SELECT customers.name WHERE invoices.issued_on = {2024} HAVING SUM invoice_items.amount > {1000}
--? customers oldest to youngest => SELECT customers.name ORDER customers.birth_date ASC
--? Order the workshop names by their number of rugs, descending. => SELECT looms.workshop_name ORDER COUNT rugs DESC
--? how many rugs in each colour, rarest colour first => SELECT rugs.colour , COUNT rugs ORDER COUNT rugs ASC
--? List the rug tags from the longest rug to the shortest. => SELECT rugs.tag ORDER rugs.length_cm DESC
--? Iris Bell's items => SELECT invoice_items.id WHERE customers.name = {Iris Bell}
--? What rugs were chosen by Iris Bell? => SELECT rugs.design WHERE invoice_items.chosen_by = {Iris Bell}
--? What's Karl Dunn's longest rug? => SELECT rugs.design WHERE customers.name = {Karl Dunn} ORDER rugs.length_cm DESC TOP 1
--? how many items for Tom Achebe => SELECT COUNT invoice_items WHERE customers.name = {Tom Achebe}
--? who bought B-220 => SELECT customers.name WHERE rugs.tag = {B-220}
--? Where were Zoe Park's rugs made, which country? => SELECT looms.country WHERE customers.name = {Zoe Park}
--? Which boroughs have Anatol rugs gone to? => SELECT DISTINCT customers.borough WHERE looms.workshop_name = {Anatol}
--? when was J-307 paid for => SELECT invoices.paid_on WHERE rugs.tag = {J-307}
--? Who's our biggest spender? => SELECT customers.name ORDER SUM invoice_items.amount DESC TOP 1
--? Which workshop appears on the most invoice items? => SELECT looms.workshop_name ORDER COUNT invoice_items DESC TOP 1
--? Find the country whose rugs brought in the largest total amount. => SELECT looms.country ORDER SUM invoice_items.amount DESC TOP 1
--? borough with most invoices => SELECT customers.borough ORDER COUNT invoices DESC TOP 1
--? How wide is Medallion? => SELECT ? WHERE rugs.design = {Medallion}
--? square footage of Karl Dunn's home => SELECT ? WHERE customers.name = {Karl Dunn}
--? Who founded Yak House? => SELECT ? WHERE looms.workshop_name = {Yak House}
--? How many red rugs are made of silk? => SELECT COUNT rugs WHERE rugs.colour = {red} AND ? = {silk}
