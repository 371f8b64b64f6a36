CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, country TEXT, sex TEXT, join_year INTEGER);
CREATE TABLE tech_editors (member_id INTEGER PRIMARY KEY REFERENCES members(id), speciality TEXT, hourly_fee REAL);
CREATE TABLE booklets (id INTEGER PRIMARY KEY, ref TEXT, short_title TEXT, full_title TEXT, author_id INTEGER REFERENCES members(id), year INTEGER, page_count INTEGER, price REAL);
CREATE TABLE patterns (id INTEGER PRIMARY KEY, booklet_id INTEGER REFERENCES booklets(id), name TEXT, garment TEXT, difficulty TEXT, needle_mm REAL, yarn_metres INTEGER, inspired_by TEXT);
CREATE TABLE statements (id INTEGER PRIMARY KEY, distributor TEXT, date_of_issue DATE, date_of_payment DATE, expected REAL, received REAL);
CREATE TABLE statement_lines (id INTEGER PRIMARY KEY, statement_id INTEGER REFERENCES statements(id), booklet_id INTEGER REFERENCES booklets(id), copies INTEGER, royalty REAL);
INSERT INTO members VALUES (1,'Sigrid Moe','Norway','F',2006),(2,'Ewan Tait','Scotland','M',2014),(3,'Hana Sato','Japan','F',2019),(4,'Nora Quinn','Ireland','F',1999),(5,'Leif Berg','Norway','M',2022);
INSERT INTO tech_editors VALUES (2,'cables',28),(3,'lace',35),(4,'cables',40);
INSERT INTO booklets VALUES (1,'KB-11','Fjord','Fjord Winter Knits',1,2010,48,12),(2,'KB-18','Croft','Croft and Shore',2,2016,32,9),(3,'KB-25','Airy','Airy Openwork',3,2021,64,18),(4,'KB-02','Aran','Aran Revisited',4,2000,24,6),(5,'KB-30','Wee','Wee Warm Things',1,2023,20,7);
INSERT INTO patterns VALUES (1,1,'Snowline','sweater','hard',3.5,1400,'Nora Quinn'),(2,1,'Birch','hat','easy',4,180,'Ewan Tait'),(3,3,'Mist','shawl','hard',2.5,900,'Sigrid Moe'),(4,2,'Peat','sweater','medium',5,1100,'Sigrid Moe'),(5,5,'Acorn','hat','easy',3,90,'Hana Sato');
INSERT INTO statements VALUES (1,'Woolgate','2024-01-31','2024-02-28',900,900),(2,'Purlbox','2024-03-31','2024-05-15',640,600),(3,'Woolgate','2023-07-31','2023-08-20',1100,1150),(4,'Skein Hub','2024-09-30',NULL,300,0),(5,'Purlbox','2022-12-31','2023-01-30',480,480);
INSERT INTO statement_lines VALUES (1,1,1,120,210),(2,1,2,60,80),(3,2,3,75,200),(4,3,1,160,290),(5,5,4,90,70);
--? Show the full title, year and page count of booklets priced above 8, most recent first. => SELECT booklets.full_title , booklets.year , booklets.page_count WHERE booklets.price > {8} ORDER booklets.year DESC
--? List the short title, ref, price and author name of each booklet, sorted by page count. => SELECT booklets.short_title , booklets.ref , booklets.price , members.name ORDER booklets.page_count ASC
--? Find the name, needle size and yarn metres of the hard patterns. => SELECT patterns.name , patterns.needle_mm , patterns.yarn_metres WHERE patterns.difficulty = {hard}
--? What are the distributor, date of payment and received amount of statements expecting over 500? Order by date of issue. => SELECT statements.distributor , statements.date_of_payment , statements.received WHERE statements.expected > {500} ORDER statements.date_of_issue ASC
--? For every hat give the pattern name, its difficulty and the full title of the booklet. => SELECT patterns.name , patterns.difficulty , booklets.full_title WHERE patterns.garment = {hat}
--? tech editors: fee, name, speciality => SELECT tech_editors.hourly_fee , members.name , tech_editors.speciality
--? copies, royalty and date of issue on Woolgate lines => SELECT statement_lines.copies , statement_lines.royalty , statements.date_of_issue WHERE statements.distributor = {Woolgate}
--? Give the join year, country and name of the men, in alphabetical order of name. => SELECT members.join_year , members.country , members.name WHERE members.sex = {men} ORDER members.name ASC
--? Find the maximum page count and price of booklets from 2010 onwards. => SELECT MAX booklets.page_count , MAX booklets.price WHERE booklets.year >= {2010}
--? For each garment, show the least, most and average yarn metres where the needle is at least 3 mm. => SELECT patterns.garment , MIN patterns.yarn_metres , MAX patterns.yarn_metres , AVG patterns.yarn_metres WHERE patterns.needle_mm >= {3}
--? total expected and received by distributor => SELECT statements.distributor , SUM statements.expected , SUM statements.received
--? What are the mean copies and royalty on the lines for KB-11? => SELECT AVG statement_lines.copies , AVG statement_lines.royalty WHERE booklets.ref = {KB-11}
--? lowest and highest fee for cables => SELECT MIN tech_editors.hourly_fee , MAX tech_editors.hourly_fee WHERE tech_editors.speciality = {cables}
--? For each country, give the number of booklets and their average price. => SELECT members.country , COUNT booklets , AVG booklets.price
--? female Norwegian members who joined in 2010 or before => SELECT members.name WHERE members.sex = {female} AND members.country = {Norwegian} AND members.join_year <= {2010}
--? Show the short titles of booklets published before 2005 or after 2020. => SELECT booklets.short_title WHERE booklets.year < {2005} OR booklets.year > {2020}
--? easy hats needing at most 100 metres => SELECT patterns.name WHERE patterns.difficulty = {easy} AND patterns.garment = {hats} AND patterns.yarn_metres <= {100}
--? Find the members who joined in 2014 or later but are not from Japan. => SELECT members.name WHERE members.join_year >= {2014} AND members.country != {Japan}
--? Which hard patterns, other than shawls, appeared before 2015? => SELECT patterns.name WHERE patterns.difficulty = {hard} AND patterns.garment != {shawls} AND booklets.year < {2015}
--? Count the Purlbox statements issued after 2023 with no more than 600 received. => SELECT COUNT statements WHERE statements.distributor = {Purlbox} AND statements.date_of_issue > {2023} AND statements.received <= {600}
--? Give the refs of booklets by male authors that cost under 10. => SELECT booklets.ref WHERE members.sex = {male} AND booklets.price < {10}
--? full titles with more than 30 pages => SELECT booklets.full_title WHERE booklets.page_count > {30}
--? full titles with more than 1 pattern => SELECT booklets.full_title HAVING COUNT patterns > {1}
--? What is the most common year among booklets with at least 24 pages? => SELECT booklets.year WHERE booklets.page_count >= {24} ORDER COUNT booklets DESC TOP 1
--? How many pages is Croft? => SELECT booklets.page_count WHERE booklets.short_title = {Croft}
--? Find the names of all tech editors. => SELECT members.name WHERE tech_editors
--? which countries are the tech editors from => SELECT DISTINCT members.country WHERE tech_editors
--? which countries are the members from => SELECT DISTINCT members.country
--? How many members have written a booklet? => SELECT COUNT members WHERE booklets
--? What is the average price of booklets that appear on any statement? => SELECT AVG booklets.price WHERE statement_lines
--? Show the ref and year of booklets that contain some pattern. => SELECT booklets.ref , booklets.year WHERE patterns
--? earliest join year of a tech editor => SELECT MIN members.join_year WHERE tech_editors
--? Find the distributors of statements where the received amount is smaller than the expected amount. => SELECT statements.distributor WHERE statements.received < statements.expected
--? Who joined before any member from Norway? => SELECT members.name WHERE members.join_year < [ SELECT MIN members.join_year WHERE members.country = {Norway} ]
--? patterns using more yarn than Mist => SELECT patterns.name WHERE patterns.yarn_metres > [ SELECT patterns.yarn_metres WHERE patterns.name = {Mist} ]
--? Show the short title and price of booklets with fewer pages than average. => SELECT booklets.short_title , booklets.price WHERE booklets.page_count < [ SELECT AVG booklets.page_count ]
--? Who has at least two booklets published after 2005? => SELECT members.name WHERE booklets.year > {2005} HAVING COUNT booklets >= {two}
--? Find distributors with more than 1 statement and a total received above 1500. => SELECT statements.distributor HAVING COUNT statements > {1} AND SUM statements.received > {1500}
--? all members except those with at least 2 booklets => SELECT members.name EXCEPT SELECT members.name HAVING COUNT booklets >= {2}
--? Show the refs of booklets that sold more than 100 copies in all through Woolgate. => SELECT booklets.ref WHERE statements.distributor = {Woolgate} HAVING SUM statement_lines.copies > {100}
--? members from earliest joiner to latest => SELECT members.name ORDER members.join_year ASC
--? Order the authors by the number of patterns each has, descending. => SELECT members.name ORDER COUNT patterns DESC
--? Show each difficulty and its pattern count, from the lowest count up. => SELECT patterns.difficulty , COUNT patterns ORDER COUNT patterns ASC
--? short titles, priciest to cheapest => SELECT booklets.short_title ORDER booklets.price DESC
--? patterns by Sigrid Moe => SELECT patterns.name WHERE members.name = {Sigrid Moe}
--? patterns inspired by Sigrid Moe => SELECT patterns.name WHERE patterns.inspired_by = {Sigrid Moe}
--? Which of Ewan Tait's patterns takes the most yarn? => SELECT patterns.name WHERE members.name = {Ewan Tait} ORDER patterns.yarn_metres DESC TOP 1
--? count Hana Sato's patterns => SELECT COUNT patterns WHERE members.name = {Hana Sato}
--? Who wrote Snowline? => SELECT members.name WHERE patterns.name = {Snowline}
--? who distributes KB-25 => SELECT statements.distributor WHERE booklets.ref = {KB-25}
--? How much royalty has Nora Quinn earned? => SELECT SUM statement_lines.royalty WHERE members.name = {Nora Quinn}
--? Which authors does Purlbox carry? => SELECT members.name WHERE statements.distributor = {Purlbox}
--? Who earned the most royalties? => SELECT members.name ORDER SUM statement_lines.royalty DESC TOP 1
--? which distributor shifted the most copies => SELECT statements.distributor ORDER SUM statement_lines.copies DESC TOP 1
--? Who has the most hat patterns? => SELECT members.name WHERE patterns.garment = {hat} ORDER COUNT patterns DESC TOP 1
--? Give the full title of the booklet found on the most statements. => SELECT booklets.full_title ORDER COUNT statements DESC TOP 1
--? Name the youngest member. => SELECT members.name ORDER ? DESC TOP 1
--? What fibre is Peat knitted in? => SELECT ? WHERE patterns.name = {Peat}
--? How many photos are in Fjord? => SELECT ? WHERE booklets.short_title = {Fjord}
--? Skein Hub's address => SELECT ? WHERE statements.distributor = {Skein Hub}
