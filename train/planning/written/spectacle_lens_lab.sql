CREATE TABLE practice (id INTEGER PRIMARY KEY, acct TEXT, name TEXT, city TEXT, since_year INTEGER, number_of_complaints INTEGER);
CREATE TABLE franchise (practice_id INTEGER PRIMARY KEY REFERENCES practice(id), chain TEXT, rebate REAL);
CREATE TABLE lens (id INTEGER PRIMARY KEY, name TEXT, material TEXT, tint TEXT, thickness_mm REAL, weight_g REAL, blank_cost REAL, sell_price REAL);
CREATE TABLE work_order (id INTEGER PRIMARY KEY, practice_id INTEGER REFERENCES practice(id), date_in DATE, date_out DATE, urgent INTEGER, estimated_hours REAL, actual_hours REAL);
CREATE TABLE order_item (id INTEGER PRIMARY KEY, work_order_id INTEGER REFERENCES work_order(id), lens_id INTEGER REFERENCES lens(id), pairs INTEGER, price_per_pair REAL, prescribed_by TEXT);
INSERT INTO practice VALUES (1,'OP-41','Clearview','Cork',1998,2),(2,'OP-17','Iris House','Galway',2010,0),(3,'OP-63','Focal Point','Cork',2017,1),(4,'OP-08','Bright Eyes','Sligo',2001,5),(5,'OP-90','Twenty Twenty','Dublin',2023,0);
INSERT INTO franchise VALUES (1,'Specmart',0.05),(3,'Visio',0.08),(4,'Specmart',0.03);
INSERT INTO lens VALUES (1,'Featherlite','polycarbonate','clear',1.8,9,7,34),(2,'Sunshift','resin','brown',2.4,14,15,70),(3,'Crystal','glass','clear',3,26,11,45),(4,'Roadster','polycarbonate','grey',2,11,13,58),(5,'Reader','resin','clear',2.6,15,3,16);
INSERT INTO work_order VALUES (1,1,'2024-04-02','2024-04-05',0,3,4),(2,2,'2024-06-18','2024-06-19',1,2,1.5),(3,1,'2023-10-09','2023-10-16',0,6,6),(4,4,'2024-11-25',NULL,1,5,2),(5,3,'2022-01-14','2022-01-20',0,1,2.5);
INSERT INTO order_item VALUES (1,1,1,6,32,'Iris House'),(2,1,2,2,70,'Focal Point'),(3,2,1,3,34,'Clearview'),(4,3,3,10,40,'Bright Eyes'),(5,4,4,4,55,'Clearview');
--? Show the name, material and sell price of clear lenses, ordered by weight from light to heavy. => SELECT lens.name , lens.material , lens.sell_price WHERE lens.tint = {clear} ORDER lens.weight_g ASC
--? Find the blank cost, thickness, tint and name of lenses selling for more than 40. => SELECT lens.blank_cost , lens.thickness_mm , lens.tint , lens.name WHERE lens.sell_price > {40}
--? For urgent work orders, list the practice name, date in and estimated hours. => SELECT practice.name , work_order.date_in , work_order.estimated_hours WHERE work_order.urgent TRUE
--? Give the id, date out and actual hours of every work order. Sort by date in, latest first. => SELECT work_order.id , work_order.date_out , work_order.actual_hours ORDER work_order.date_in DESC
--? acct, name and number of complaints for Cork practices => SELECT practice.acct , practice.name , practice.number_of_complaints WHERE practice.city = {Cork}
--? What are the chain, city and rebate of each franchise, in descending order of rebate? => SELECT franchise.chain , practice.city , franchise.rebate ORDER franchise.rebate DESC
--? lens name, pairs and price per pair on work order 1 => SELECT lens.name , order_item.pairs , order_item.price_per_pair WHERE work_order.id = {1}
--? Return the city, since year and name of practices with complaints above 0, sorted by acct. => SELECT practice.city , practice.since_year , practice.name WHERE practice.number_of_complaints > {0} ORDER practice.acct ASC
--? What are the average thickness and weight of resin lenses? => SELECT AVG lens.thickness_mm , AVG lens.weight_g WHERE lens.material = {resin}
--? For each city, find the total estimated and actual hours of work orders that are not urgent. => SELECT practice.city , SUM work_order.estimated_hours , SUM work_order.actual_hours WHERE work_order.urgent FALSE
--? Show the lowest, highest and mean sell price for each tint. => SELECT lens.tint , MIN lens.sell_price , MAX lens.sell_price , AVG lens.sell_price
--? max pairs and price per pair for Featherlite => SELECT MAX order_item.pairs , MAX order_item.price_per_pair WHERE lens.name = {Featherlite}
--? smallest and biggest Specmart rebate => SELECT MIN franchise.rebate , MAX franchise.rebate WHERE franchise.chain = {Specmart}
--? Give, per material, the minimum blank cost and sell price among lenses under 20 grams. => SELECT lens.material , MIN lens.blank_cost , MIN lens.sell_price WHERE lens.weight_g < {20}
--? clear polycarbonate lenses at most 2 mm thick => SELECT lens.name WHERE lens.tint = {clear} AND lens.material = {polycarbonate} AND lens.thickness_mm <= {2}
--? Find the practices that have been with us since 2001 or before, but not in Cork city. => SELECT practice.name WHERE practice.since_year <= {2001} AND practice.city != {Cork}
--? Which practices have a since year before 2000 or after 2020? => SELECT practice.name WHERE practice.since_year < {2000} OR practice.since_year > {2020}
--? urgent Sligo orders not out yet => SELECT work_order.id WHERE work_order.urgent TRUE AND practice.city = {Sligo} AND work_order.date_out MISSING
--? Show the lenses of any material other than glass that weigh 11 grams or more and sell below 60. => SELECT lens.name WHERE lens.material != {glass} AND lens.weight_g >= {11} AND lens.sell_price < {60}
--? How many work orders from the Specmart chain came in during 2023 or later? => SELECT COUNT work_order WHERE franchise.chain = {Specmart} AND work_order.date_in >= {2023}
--? brown or grey lenses with a blank cost under 14 => SELECT lens.name WHERE ( lens.tint = {brown} OR lens.tint = {grey} ) AND lens.blank_cost < {14}
--? practices with at least one complaint => SELECT practice.name WHERE practice.number_of_complaints >= {one}
--? practices with at least two work orders => SELECT practice.name HAVING COUNT work_order >= {two}
--? Find the most frequent city among the practices with more than 1 complaint. => SELECT practice.city WHERE practice.number_of_complaints > {1} ORDER COUNT practice DESC TOP 1
--? How many complaints has OP-08 made? => SELECT practice.number_of_complaints WHERE practice.acct = {OP-08}
--? List the names of the franchises. => SELECT practice.name WHERE franchise
--? What is the average number of complaints of franchises? => SELECT AVG practice.number_of_complaints WHERE franchise
--? What is the average number of complaints of practices? => SELECT AVG practice.number_of_complaints
--? how many cities send us work orders => SELECT COUNT practice.city WHERE work_order
--? Show the name and tint of lenses that have ever been ordered. => SELECT lens.name , lens.tint WHERE order_item
--? franchises in Cork => SELECT practice.name WHERE franchise AND practice.city = {Cork}
--? Count the work orders that have some item. => SELECT COUNT work_order WHERE order_item
--? Show the id and date in of work orders whose actual hours are above the estimated hours. => SELECT work_order.id , work_order.date_in WHERE work_order.actual_hours > work_order.estimated_hours
--? lenses thinner than Sunshift => SELECT lens.name WHERE lens.thickness_mm < [ SELECT lens.thickness_mm WHERE lens.name = {Sunshift} ]
--? Which lenses are heavier than all resin lenses? => SELECT lens.name WHERE lens.weight_g > [ SELECT MAX lens.weight_g WHERE lens.material = {resin} ]
--? Find the practices located in the same city as Focal Point. => SELECT practice.name WHERE practice.city = [ SELECT practice.city WHERE practice.name = {Focal Point} ]
--? Which lenses sold more than 5 pairs in total on orders that came in during 2024? => SELECT lens.name WHERE work_order.date_in = {2024} HAVING SUM order_item.pairs > {5}
--? Show the materials with at least 2 lenses and an average weight under 12. => SELECT lens.material HAVING COUNT lens >= {2} AND AVG lens.weight_g < {12}
--? Give all lens names except those on at least two order items. => SELECT lens.name EXCEPT SELECT lens.name HAVING COUNT order_item >= {two}
--? Cork practices with more than 1 order => SELECT practice.name WHERE practice.city = {Cork} HAVING COUNT work_order > {1}
--? lenses heaviest to lightest => SELECT lens.name ORDER lens.weight_g DESC
--? List practices in ascending order of how many work orders they have. => SELECT practice.name ORDER COUNT work_order ASC
--? Show the chains and the number of franchises of each, biggest chain first. => SELECT franchise.chain , COUNT franchise ORDER COUNT franchise DESC
--? practices from most complaints to fewest => SELECT practice.name ORDER practice.number_of_complaints DESC
--? Clearview's items => SELECT order_item.id WHERE practice.name = {Clearview}
--? items prescribed by Clearview => SELECT order_item.id WHERE order_item.prescribed_by = {Clearview}
--? What is Iris House's thickest lens? => SELECT lens.name WHERE practice.name = {Iris House} ORDER lens.thickness_mm DESC TOP 1
--? how many pairs for Bright Eyes => SELECT SUM order_item.pairs WHERE practice.name = {Bright Eyes}
--? What lenses does OP-41 order? => SELECT lens.name WHERE practice.acct = {OP-41}
--? who wanted Roadster => SELECT practice.name WHERE lens.name = {Roadster}
--? Which chains buy Crystal? => SELECT DISTINCT franchise.chain WHERE lens.name = {Crystal}
--? what has OP-17 spent => SELECT SUM order_item.pairs * order_item.price_per_pair WHERE practice.acct = {OP-17}
--? Which practice brings the most revenue? => SELECT practice.name ORDER SUM order_item.pairs * order_item.price_per_pair DESC TOP 1
--? best-selling material => SELECT lens.material ORDER SUM order_item.pairs DESC TOP 1
--? Who sends the most urgent work orders? => SELECT practice.name WHERE work_order.urgent TRUE ORDER COUNT work_order DESC TOP 1
--? Find the lens ordered by the largest number of practices. => SELECT lens.name ORDER COUNT practice DESC TOP 1
--? What's the diameter of Reader? => SELECT ? WHERE lens.name = {Reader}
--? What did Bright Eyes complain about? => SELECT ? WHERE practice.name = {Bright Eyes}
--? Which technician did work order 3? => SELECT ? WHERE work_order.id = {3}
--? Find the Cork practice with the most patients. => SELECT practice.name WHERE practice.city = {Cork} ORDER ? DESC TOP 1
