CREATE TABLE schools (school_id INTEGER PRIMARY KEY, crest_code TEXT, school_name TEXT, phase TEXT, parish TEXT, year_founded INTEGER, pupil_count INTEGER);
CREATE TABLE garments (garment_id INTEGER PRIMARY KEY, school_id INTEGER REFERENCES schools(school_id), garment_name TEXT, colour TEXT, cloth TEXT, price REAL, on_hand INTEGER, on_order INTEGER);
CREATE TABLE adults (adult_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, gender TEXT, age INTEGER, village TEXT, number_of_children INTEGER);
CREATE TABLE governors (adult_id INTEGER PRIMARY KEY REFERENCES adults(adult_id), committee TEXT, year_elected INTEGER);
CREATE TABLE receipts (receipt_id INTEGER PRIMARY KEY, adult_id INTEGER REFERENCES adults(adult_id), date_of_purchase DATE, date_of_fitting DATE, tender TEXT, voucher_value REAL);
CREATE TABLE receipt_lines (line_id INTEGER PRIMARY KEY, receipt_id INTEGER REFERENCES receipts(receipt_id), garment_id INTEGER REFERENCES garments(garment_id), qty INTEGER, line_amount REAL, subsidised_by TEXT);
INSERT INTO schools VALUES (1,'ASH','Ashgrove','primary','Horton',1962,310),(2,'KED','King Edmund','secondary','Wick',1874,1150),(3,'MDW','Meadowside','primary','Wick',2004,190),(4,'NGT','Northgate','secondary','Elham',2016,820),(5,'LAR','Larkfield','nursery','Horton',1999,45);
INSERT INTO garments VALUES (1,2,'Blazer','navy','wool',48,60,100),(2,1,'Sweatshirt','red','cotton',12,140,0),(3,2,'Kilt','green','wool',29,15,40),(4,3,'Polo','yellow','cotton',7,200,50),(5,4,'Tie','navy','polyester',6,90,90);
INSERT INTO adults VALUES (1,'Jill','Orr','F',41,'Barham',3),(2,'Amit','Rao','M',38,'Denton',1),(3,'Kate','Lowe','F',29,'Barham',2),(4,'Phil','Nash','M',56,'Acrise',4),(5,'Sara','Aziz','F',47,'Denton',1);
INSERT INTO governors VALUES (1,'finance',2015),(4,'premises',2008),(5,'finance',2022);
INSERT INTO receipts VALUES (1,1,'2024-08-12','2024-08-05','card',10),(2,2,'2024-08-28','2024-08-30','cash',0),(3,1,'2023-08-19','2023-08-19','card',25),(4,4,'2022-09-01',NULL,'cheque',0),(5,3,'2024-01-06','2024-01-04','cash',15);
INSERT INTO receipt_lines VALUES (1,1,1,1,48,'Ashgrove'),(2,1,3,2,58,'Northgate'),(3,2,2,3,36,'King Edmund'),(4,3,1,2,90,'Meadowside'),(5,5,4,5,35,'King Edmund');
--? Show the school name, phase and pupil count of schools founded after 1900, ordered by year founded. => SELECT schools.school_name , schools.phase , schools.pupil_count WHERE schools.year_founded > {1900} ORDER schools.year_founded ASC
--? Find the garment name, colour, price and crest code of all wool garments. => SELECT garments.garment_name , garments.colour , garments.price , schools.crest_code WHERE garments.cloth = {wool}
--? List the name, number on order and cloth of each garment, dearest first. => SELECT garments.garment_name , garments.on_order , garments.cloth ORDER garments.price DESC
--? For card receipts, give the surname, date of fitting and voucher value, sorted by date of purchase. => SELECT adults.surname , receipts.date_of_fitting , receipts.voucher_value WHERE receipts.tender = {card} ORDER receipts.date_of_purchase ASC
--? forename, age and number of children of Barham adults => SELECT adults.forename , adults.age , adults.number_of_children WHERE adults.village = {Barham}
--? What are the committee, surname and village of governors elected since 2010? => SELECT governors.committee , adults.surname , adults.village WHERE governors.year_elected >= {2010}
--? date of purchase, tender and voucher value on receipt 3 => SELECT receipts.date_of_purchase , receipts.tender , receipts.voucher_value WHERE receipts.receipt_id = {3}
--? Return the line amount, quantity and garment name for all receipt lines in descending order of quantity. => SELECT receipt_lines.line_amount , receipt_lines.qty , garments.garment_name ORDER receipt_lines.qty DESC
--? Find the total on hand and on order for navy garments. => SELECT SUM garments.on_hand , SUM garments.on_order WHERE garments.colour = {navy}
--? For each phase, give the average, smallest and largest pupil count of schools founded before 2010. => SELECT schools.phase , AVG schools.pupil_count , MIN schools.pupil_count , MAX schools.pupil_count WHERE schools.year_founded < {2010}
--? mean age and number of children per village => SELECT adults.village , AVG adults.age , AVG adults.number_of_children
--? What are the highest quantity and line amount on cash receipts? => SELECT MAX receipt_lines.qty , MAX receipt_lines.line_amount WHERE receipts.tender = {cash}
--? cheapest and dearest price at KED => SELECT MIN garments.price , MAX garments.price WHERE schools.crest_code = {KED}
--? Show the total and average voucher value by tender for purchases in 2024. => SELECT receipts.tender , SUM receipts.voucher_value , AVG receipts.voucher_value WHERE receipts.date_of_purchase = {2024}
--? Which primary schools in Wick parish were founded in 2000 or later? => SELECT schools.school_name WHERE schools.phase = {primary} AND schools.parish = {Wick} AND schools.year_founded >= {2000}
--? Give the crest codes of schools founded before 1900 or after 2010. => SELECT schools.crest_code WHERE schools.year_founded < {1900} OR schools.year_founded > {2010}
--? navy wool garments costing at most 50 => SELECT garments.garment_name WHERE garments.colour = {navy} AND garments.cloth = {wool} AND garments.price <= {50}
--? Find the female adults older than 35 who do not live in Barham village. => SELECT adults.name WHERE adults.gender = {female} AND adults.age > {35} AND adults.village != {Barham}
--? finance committee governors elected in 2015 or before => SELECT adults.name WHERE governors.committee = {finance} AND governors.year_elected <= {2015}
--? Count the receipts from 2024 with a tender other than cash and a voucher value above 5. => SELECT COUNT receipts WHERE receipts.date_of_purchase = {2024} AND receipts.tender != {cash} AND receipts.voucher_value > {5}
--? Show secondary school garments with under 100 on hand, but not green ones. => SELECT garments.garment_name WHERE schools.phase = {secondary} AND garments.on_hand < {100} AND garments.colour != {green}
--? Who has at least two children? => SELECT adults.name WHERE adults.number_of_children >= {two}
--? Who has at least two receipts? => SELECT adults.name HAVING COUNT receipts >= {two}
--? Which village is most common among adults with more than 1 child? => SELECT adults.village WHERE adults.number_of_children > {1} ORDER COUNT adults DESC TOP 1
--? number of schools with over 300 pupils => SELECT COUNT schools WHERE schools.pupil_count > {300}
--? surnames of the governors => SELECT adults.surname WHERE governors
--? Find the minimum and maximum age of governors. => SELECT MIN adults.age , MAX adults.age WHERE governors
--? Find the minimum and maximum age of adults. => SELECT MIN adults.age , MAX adults.age
--? How many parishes have a school with some garment? => SELECT COUNT schools.parish WHERE garments
--? Show the names and prices of garments that have been bought at some point. => SELECT garments.garment_name , garments.price WHERE receipt_lines
--? average age of adults with a receipt => SELECT AVG adults.age WHERE receipts
--? Which governors have a receipt? => SELECT adults.name WHERE governors AND receipts
--? Which garments have fewer on hand than on order? => SELECT garments.garment_name WHERE garments.on_hand < garments.on_order
--? Find the schools founded before any primary school. => SELECT schools.school_name WHERE schools.year_founded < [ SELECT MIN schools.year_founded WHERE schools.phase = {primary} ]
--? who lives in the same village as Amit Rao => SELECT adults.name WHERE adults.village = [ SELECT adults.village WHERE adults.name = {Amit Rao} ]
--? Show the name and parish of schools with more pupils than the average. => SELECT schools.school_name , schools.parish WHERE schools.pupil_count > [ SELECT AVG schools.pupil_count ]
--? Find the schools with at least 2 garments priced above 20. => SELECT schools.school_name WHERE garments.price > {20} HAVING COUNT garments >= {2}
--? Which parishes have more than one school and over 1000 pupils in total? => SELECT schools.parish HAVING COUNT schools > {one} AND SUM schools.pupil_count > {1000}
--? schools except those with two or more garments => SELECT schools.school_name EXCEPT SELECT schools.school_name HAVING COUNT garments >= {two}
--? Who has spent more than 100 altogether by card? => SELECT adults.name WHERE receipts.tender = {card} HAVING SUM receipt_lines.line_amount > {100}
--? schools from oldest to newest => SELECT schools.school_name ORDER schools.year_founded ASC
--? Sort the adults by how many receipts each has, most first. => SELECT adults.name ORDER COUNT receipts DESC
--? List each tender and how often it was used, from least to most. => SELECT receipts.tender , COUNT receipts ORDER COUNT receipts ASC
--? adults sorted by number of children, descending => SELECT adults.name ORDER adults.number_of_children DESC
--? King Edmund's receipt lines => SELECT receipt_lines.line_id WHERE schools.school_name = {King Edmund}
--? lines subsidised by King Edmund => SELECT receipt_lines.line_id WHERE receipt_lines.subsidised_by = {King Edmund}
--? how many lines for Ashgrove => SELECT COUNT receipt_lines WHERE schools.school_name = {Ashgrove}
--? Jill Orr's priciest garment => SELECT garments.garment_name WHERE adults.name = {Jill Orr} ORDER garments.price DESC TOP 1
--? Who shops for MDW? => SELECT adults.name WHERE schools.crest_code = {MDW}
--? Which school did Amit Rao buy for? => SELECT schools.school_name WHERE adults.name = {Amit Rao}
--? how many Blazers has Orr bought => SELECT SUM receipt_lines.qty WHERE garments.garment_name = {Blazers} AND adults.surname = {Orr}
--? What are our takings for Meadowside? => SELECT SUM receipt_lines.line_amount WHERE schools.school_name = {Meadowside}
--? Which school's uniform brings in the most money? => SELECT schools.school_name ORDER SUM receipt_lines.line_amount DESC TOP 1
--? who bought the largest total quantity => SELECT adults.name ORDER SUM receipt_lines.qty DESC TOP 1
--? Find the village with the most receipts. => SELECT adults.village ORDER COUNT receipts DESC TOP 1
--? garment on the most receipt lines => SELECT garments.garment_name ORDER COUNT receipt_lines DESC TOP 1
--? How old are Kate Lowe's children? => SELECT ? WHERE adults.name = {Kate Lowe}
--? How many teachers does Larkfield have? => SELECT ? WHERE schools.school_name = {Larkfield}
--? what sizes does the Kilt come in => SELECT ? WHERE garments.garment_name = {Kilt}
--? Show the surname and income of the male adults. => SELECT adults.surname , ? WHERE adults.gender = {male}
