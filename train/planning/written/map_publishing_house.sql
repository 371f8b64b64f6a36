CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, gender TEXT, age INTEGER, town TEXT);
CREATE TABLE surveyors (id INTEGER PRIMARY KEY, person_id INTEGER REFERENCES people(id), licence_year INTEGER, day_rate REAL);
CREATE TABLE series (id INTEGER PRIMARY KEY, short_name TEXT, full_name TEXT, editor_id INTEGER REFERENCES people(id));
CREATE TABLE maps (id INTEGER PRIMARY KEY, code TEXT, title TEXT, series_id INTEGER REFERENCES series(id), year INTEGER, price REAL, width_cm INTEGER, number_of_errors INTEGER, credited_to TEXT);
CREATE TABLE shops (id INTEGER PRIMARY KEY, name TEXT, county TEXT, credit_limit REAL, balance REAL);
CREATE TABLE orders (id INTEGER PRIMARY KEY, shop_id INTEGER REFERENCES shops(id), date_of_order DATE, date_of_dispatch DATE, postage REAL);
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders(id), map_id INTEGER REFERENCES maps(id), quantity INTEGER, unit_price REAL);
INSERT INTO people VALUES (1,'Ada Frost','F',44,'Kendal'),(2,'Owen Pike','M',58,'Bath'),(3,'Lena Roth','F',31,'Kendal'),(4,'Sam Ito','M',27,'Hove'),(5,'Ruth Kay','F',63,'Bath');
INSERT INTO surveyors VALUES (1,1,2004,310),(2,2,1995,380),(3,4,2021,220);
INSERT INTO series VALUES (1,'Rambler','Rambler Walking Sheets',1),(2,'Pedal','Pedal Touring Sheets',2),(3,'Tidal','Tidal Shore Charts',3),(4,'Urban','Urban Street Plans',1),(5,'Bygone','Bygone Facsimiles',5);
INSERT INTO maps VALUES (1,'RM-14','High Fells',1,2001,9.5,100,2,'Owen Pike'),(2,'PD-03','Vale Lanes',2,2015,7,80,0,'Ada Frost'),(3,'TD-22','Seal Sands',3,1998,14,120,1,'Ruth Kay'),(4,'UR-08','Old Quarter',4,2020,5,60,4,'Lena Roth'),(5,'RM-19','Black Moor',1,2011,10,100,0,'Sam Ito');
INSERT INTO shops VALUES (1,'Bootlace','Kent',900,950),(2,'Waymark','Devon',2000,300),(3,'Trig Point','Kent',500,0),(4,'Cairn Stores','Fife',1200,640),(5,'Roam','Essex',700,80);
INSERT INTO orders VALUES (1,1,'2024-01-08','2024-01-10',6),(2,2,'2024-03-02','2024-03-09',12),(3,1,'2023-11-20','2023-11-21',4),(4,4,'2024-06-14',NULL,9),(5,3,'2022-05-05','2022-05-08',5);
INSERT INTO order_lines VALUES (1,1,1,20,6),(2,1,2,10,4.5),(3,2,1,35,6),(4,3,3,5,9),(5,4,4,50,3);
--? Show the title, year and price of every map wider than 80 cm, from the dearest to the cheapest. => SELECT maps.title , maps.year , maps.price WHERE maps.width_cm > {80} ORDER maps.price DESC
--? List the code, width and title of the maps in order of year. => SELECT maps.code , maps.width_cm , maps.title ORDER maps.year ASC
--? Give the full name of the series, the map title and the price for maps published after 2010. => SELECT series.full_name , maps.title , maps.price WHERE maps.year > {2010}
--? For each map, give its title, its code, its year and the short name of its series. => SELECT maps.title , maps.code , maps.year , series.short_name
--? What are the date of dispatch, postage and id of the orders from Bootlace? Sort them by date of order. => SELECT orders.date_of_dispatch , orders.postage , orders.id WHERE shops.name = {Bootlace} ORDER orders.date_of_order ASC
--? name, balance and credit limit for Kent shops => SELECT shops.name , shops.balance , shops.credit_limit WHERE shops.county = {Kent}
--? Find the name, town and day rate of each surveyor, listing the oldest first. => SELECT people.name , people.town , surveyors.day_rate ORDER people.age DESC
--? Return the shop name, county and date of order wherever the postage exceeded 5. => SELECT shops.name , shops.county , orders.date_of_order WHERE orders.postage > {5}
--? What are the maximum price and width of the maps published before 2016? => SELECT MAX maps.price , MAX maps.width_cm WHERE maps.year < {2016}
--? Find the average, lowest and highest postage of orders placed in 2024. => SELECT AVG orders.postage , MIN orders.postage , MAX orders.postage WHERE orders.date_of_order = {2024}
--? For each county, give the total balance and credit limit of its shops. => SELECT shops.county , SUM shops.balance , SUM shops.credit_limit
--? For each series short name, show the minimum and maximum price among maps at least 80 cm wide. => SELECT series.short_name , MIN maps.price , MAX maps.price WHERE maps.width_cm >= {80}
--? average quantity and unit price on the High Fells lines => SELECT AVG order_lines.quantity , AVG order_lines.unit_price WHERE maps.title = {High Fells}
--? How many people live in Kendal, and what is their mean age? => SELECT COUNT people , AVG people.age WHERE people.town = {Kendal}
--? Which maps were published in 2001 or before and cost at most 10? => SELECT maps.title WHERE maps.year <= {2001} AND maps.price <= {10}
--? Show the codes of Rambler maps from 2005 or later. => SELECT maps.code WHERE series.short_name = {Rambler} AND maps.year >= {2005}
--? Count the maps that came out before 2000 or after 2012. => SELECT COUNT maps WHERE maps.year < {2000} OR maps.year > {2012}
--? Find the shops with a credit limit above 600 but not in Kent county. => SELECT shops.name WHERE shops.credit_limit > {600} AND shops.county != {Kent}
--? female people over 40 living somewhere other than Bath => SELECT people.name WHERE people.gender = {female} AND people.age > {40} AND people.town != {Bath}
--? Which Fife county orders haven't gone out yet? => SELECT orders.id WHERE shops.county = {Fife} AND orders.date_of_dispatch MISSING
--? Give the names of male surveyors licensed in 2000 or earlier whose day rate is over 300. => SELECT people.name WHERE people.gender = {male} AND surveyors.licence_year <= {2000} AND surveyors.day_rate > {300}
--? maps with at least 1 error => SELECT maps.title WHERE maps.number_of_errors >= {1}
--? maps with at least 2 order lines => SELECT maps.title HAVING COUNT order_lines >= {2}
--? What is the most common width among maps with more than 1 error? => SELECT maps.width_cm WHERE maps.number_of_errors > {1} ORDER COUNT maps DESC TOP 1
--? How many errors does Old Quarter have? => SELECT maps.number_of_errors WHERE maps.title = {Old Quarter}
--? What are the names of the surveyors? => SELECT people.name WHERE surveyors
--? What are the names of all the people? => SELECT people.name
--? Find the average age of the surveyors. => SELECT AVG people.age WHERE surveyors
--? How many counties have a shop that placed some order? => SELECT COUNT shops.county WHERE orders
--? Show the title and price of maps that were ever ordered. => SELECT maps.title , maps.price WHERE order_lines
--? Which surveyors live in Bath? => SELECT people.name WHERE surveyors AND people.town = {Bath}
--? What is the mean credit limit of the shops that have orders? => SELECT AVG shops.credit_limit WHERE orders
--? Which shops have a balance greater than their credit limit? => SELECT shops.name WHERE shops.balance > shops.credit_limit
--? Find the titles of maps published before any map in the Rambler series. => SELECT maps.title WHERE maps.year < [ SELECT MIN maps.year WHERE series.short_name = {Rambler} ]
--? maps that cost more than the average => SELECT maps.title WHERE maps.price > [ SELECT AVG maps.price ]
--? Who lives in the same town as Ruth Kay? => SELECT people.name WHERE people.town = [ SELECT people.town WHERE people.name = {Ruth Kay} ]
--? Which Kent shops have placed at least two orders? => SELECT shops.name WHERE shops.county = {Kent} HAVING COUNT orders >= {two}
--? Show the full names of series with more than 1 map and an average price above 8. => SELECT series.full_name HAVING COUNT maps > {1} AND AVG maps.price > {8}
--? List all shop names except those with at least two orders. => SELECT shops.name EXCEPT SELECT shops.name HAVING COUNT orders >= {two}
--? Among maps published after 2000, find those that sold over 30 copies in total. => SELECT maps.title WHERE maps.year > {2000} HAVING SUM order_lines.quantity > {30}
--? everyone from youngest to oldest => SELECT people.name ORDER people.age ASC
--? List the shops ordered by how many orders each has, most first. => SELECT shops.name ORDER COUNT orders DESC
--? Show each county and its number of shops, in descending order of that number. => SELECT shops.county , COUNT shops ORDER COUNT shops DESC
--? map titles alphabetically please => SELECT maps.title ORDER maps.title ASC
--? Ada Frost's maps => SELECT maps.title WHERE people.name = {Ada Frost}
--? Which maps are credited to Ada Frost? => SELECT maps.title WHERE maps.credited_to = {Ada Frost}
--? how many maps by Owen Pike => SELECT COUNT maps WHERE people.name = {Owen Pike}
--? What is Ada Frost's widest map? => SELECT maps.title WHERE people.name = {Ada Frost} ORDER maps.width_cm DESC TOP 1
--? Who ordered RM-14? => SELECT shops.name WHERE maps.code = {RM-14}
--? who edits TD-22 => SELECT people.name WHERE maps.code = {TD-22}
--? What did Waymark buy? => SELECT maps.title WHERE shops.name = {Waymark}
--? How many copies of Vale Lanes has Bootlace taken? => SELECT SUM order_lines.quantity WHERE maps.title = {Vale Lanes} AND shops.name = {Bootlace}
--? Who has the most maps? => SELECT people.name ORDER COUNT maps DESC TOP 1
--? Which shop spent the most? => SELECT shops.name ORDER SUM order_lines.quantity * order_lines.unit_price DESC TOP 1
--? Give the short name of the series that sold the most copies. => SELECT series.short_name ORDER SUM order_lines.quantity DESC TOP 1
--? which county sends us the most orders => SELECT shops.county ORDER COUNT orders DESC TOP 1
--? What scale is Black Moor drawn at? => SELECT ? WHERE maps.title = {Black Moor}
--? Which shop is the oldest? => SELECT shops.name ORDER ? ASC TOP 1
--? Where was Sam Ito born? => SELECT ? WHERE people.name = {Sam Ito}
--? Show the title and weight of maps from 2015. => SELECT maps.title , ? WHERE maps.year = {2015}
