CREATE TABLE growers (grower_id INTEGER PRIMARY KEY, grower_name TEXT, country TEXT, hectares REAL, year_established INTEGER, number_of_violations INTEGER);
CREATE TABLE cooperatives (grower_id INTEGER PRIMARY KEY REFERENCES growers(grower_id), member_count INTEGER, federation TEXT);
CREATE TABLE spices (spice_id INTEGER PRIMARY KEY, common_name TEXT, latin_name TEXT, grower_id INTEGER REFERENCES growers(grower_id), form TEXT, cost_per_kg REAL, stock_kg REAL, reorder_kg REAL);
CREATE TABLE lab_tests (test_id INTEGER PRIMARY KEY, spice_id INTEGER REFERENCES spices(spice_id), test_date DATE, moisture REAL, purity REAL, sponsor TEXT);
CREATE TABLE blends (blend_id INTEGER PRIMARY KEY, blend_code TEXT, blend_name TEXT, cuisine TEXT, heat INTEGER, jar_price REAL, launch_year INTEGER);
CREATE TABLE blend_lines (blend_id INTEGER REFERENCES blends(blend_id), spice_id INTEGER REFERENCES spices(spice_id), grams REAL);
INSERT INTO growers VALUES (1,'Malabar Hills','India',120,1974,0),(2,'Red Earth','Spain',45,2001,2),(3,'Galle Gardens','Sri Lanka',30,1990,1),(4,'Thar Fields','India',210,2011,3),(5,'Atlas Terrace','Morocco',12,2018,0);
INSERT INTO cooperatives VALUES (1,340,'Fairseed'),(3,55,'Agrilink'),(5,18,'Fairseed');
INSERT INTO spices VALUES (1,'Pepper','Piper nigrum',1,'whole',9,400,150),(2,'Paprika','Capsicum annuum',2,'ground',6,80,100),(3,'Cinnamon','Cinnamomum verum',3,'whole',14,60,50),(4,'Cumin','Cuminum cyminum',4,'ground',5,220,90),(5,'Cardamom','Elettaria cardamomum',1,'crushed',32,15,25);
INSERT INTO lab_tests VALUES (1,1,'2024-01-15',11,99,'Red Earth'),(2,2,'2023-06-02',9,96,'Malabar Hills'),(3,1,'2024-07-08',12,98,'Thar Fields'),(4,4,'2022-10-30',8,93,'Malabar Hills'),(5,3,'2024-03-03',10,97,'Galle Gardens');
INSERT INTO blends VALUES (1,'BX-1','Smokehouse','barbecue',3,4.5,2009),(2,'BX-7','Winter Chai','drinks',1,5.2,2016),(3,'CU-2','Madras Fire','curry',5,3.9,1998),(4,'CU-9','Gentle Korma','curry',1,4.1,2021),(5,'BK-4','Bun Dust','baking',0,3.2,2013);
INSERT INTO blend_lines VALUES (1,2,40),(1,1,10),(2,3,25),(3,4,30),(3,1,15);
--? Show the common name, form and cost per kg of spices with more than 50 kg in stock, ordered by stock. => SELECT spices.common_name , spices.form , spices.cost_per_kg WHERE spices.stock_kg > {50} ORDER spices.stock_kg ASC
--? Find the latin name, reorder level and grower name of every ground spice. => SELECT spices.latin_name , spices.reorder_kg , growers.grower_name WHERE spices.form = {ground}
--? List the blend code, blend name, heat and jar price, with the most recently launched first. => SELECT blends.blend_code , blends.blend_name , blends.heat , blends.jar_price ORDER blends.launch_year DESC
--? For each lab test in 2024, give the purity, the moisture and the common name of the spice. => SELECT lab_tests.purity , lab_tests.moisture , spices.common_name WHERE lab_tests.test_date = {2024}
--? name, hectares and year established of Indian growers => SELECT growers.grower_name , growers.hectares , growers.year_established WHERE growers.country = {Indian}
--? What are the federation, name and country of the cooperatives, by descending member count? => SELECT cooperatives.federation , growers.grower_name , growers.country ORDER cooperatives.member_count DESC
--? sponsor, date and purity of tests with moisture under 11 => SELECT lab_tests.sponsor , lab_tests.test_date , lab_tests.purity WHERE lab_tests.moisture < {11}
--? Return the launch year, jar price and name of curry blends. Sort them by heat, hottest first. => SELECT blends.launch_year , blends.jar_price , blends.blend_name WHERE blends.cuisine = {curry} ORDER blends.heat DESC
--? Find the minimum moisture and purity recorded for Pepper. => SELECT MIN lab_tests.moisture , MIN lab_tests.purity WHERE spices.common_name = {Pepper}
--? For each cuisine show the average heat and jar price of blends launched after 2000. => SELECT blends.cuisine , AVG blends.heat , AVG blends.jar_price WHERE blends.launch_year > {2000}
--? average, lowest and highest cost per kg of whole spices => SELECT AVG spices.cost_per_kg , MIN spices.cost_per_kg , MAX spices.cost_per_kg WHERE spices.form = {whole}
--? Give the total hectares and number of violations for each country. => SELECT growers.country , SUM growers.hectares , SUM growers.number_of_violations
--? What are the largest and the mean member count in the Fairseed federation? => SELECT MAX cooperatives.member_count , AVG cooperatives.member_count WHERE cooperatives.federation = {Fairseed}
--? by form: total stock and top cost per kg => SELECT spices.form , SUM spices.stock_kg , MAX spices.cost_per_kg
--? Give the common names of whole Indian spices costing at most 10 per kg. => SELECT spices.common_name WHERE spices.form = {whole} AND growers.country = {Indian} AND spices.cost_per_kg <= {10}
--? Which growers were established in 2001 or before, but not in India? => SELECT growers.grower_name WHERE growers.year_established <= {2001} AND growers.country != {India}
--? blends launched before 2000 or after 2020 => SELECT blends.blend_name WHERE blends.launch_year < {2000} OR blends.launch_year > {2020}
--? Show the curry cuisine blends from 2015 or later with heat below 3. => SELECT blends.blend_name WHERE blends.cuisine = {curry} AND blends.launch_year >= {2015} AND blends.heat < {3}
--? How many tests on spices other than Cumin found a purity of 97 or more? => SELECT COUNT lab_tests WHERE spices.common_name != {Cumin} AND lab_tests.purity >= {97}
--? Find the Fairseed growers with no more than 50 hectares that were established after 2010. => SELECT growers.grower_name WHERE cooperatives.federation = {Fairseed} AND growers.hectares <= {50} AND growers.year_established > {2010}
--? jars under 5 that aren't baking blends => SELECT blends.blend_name WHERE blends.jar_price < {5} AND blends.cuisine != {baking}
--? Show the growers with at least 2 violations. => SELECT growers.grower_name WHERE growers.number_of_violations >= {2}
--? Show the growers with at least 2 spices. => SELECT growers.grower_name HAVING COUNT spices >= {2}
--? most common country among growers with more than 1 violation => SELECT growers.country WHERE growers.number_of_violations > {1} ORDER COUNT growers DESC TOP 1
--? How many members does Galle Gardens have? => SELECT cooperatives.member_count WHERE growers.grower_name = {Galle Gardens}
--? What are the cooperatives called? => SELECT growers.grower_name WHERE cooperatives
--? Find the average hectares of the cooperatives. => SELECT AVG growers.hectares WHERE cooperatives
--? Find the average hectares of the growers. => SELECT AVG growers.hectares
--? List the latin names of the spices that were ever tested. => SELECT spices.latin_name WHERE lab_tests
--? how many spices are used in some blend => SELECT COUNT spices WHERE blend_lines
--? How many countries have a cooperative? => SELECT COUNT growers.country WHERE cooperatives
--? Give the names and countries of growers who supply any spice. => SELECT growers.grower_name , growers.country WHERE spices
--? Show the common names of spices whose stock is below the reorder level. => SELECT spices.common_name WHERE spices.stock_kg < spices.reorder_kg
--? anything hotter than Smokehouse => SELECT blends.blend_name WHERE blends.heat > [ SELECT blends.heat WHERE blends.blend_name = {Smokehouse} ]
--? Which growers were established after all growers from India? => SELECT growers.grower_name WHERE growers.year_established > [ SELECT MAX growers.year_established WHERE growers.country = {India} ]
--? Find the code and name of blends whose jar price is lower than the average. => SELECT blends.blend_code , blends.blend_name WHERE blends.jar_price < [ SELECT AVG blends.jar_price ]
--? Give the common name of each spice with at least two tests since 2023. => SELECT spices.common_name WHERE lab_tests.test_date >= {2023} HAVING COUNT lab_tests >= {two}
--? Which cuisines have a maximum heat over 2 and an average jar price under 4.2? => SELECT blends.cuisine HAVING MAX blends.heat > {2} AND AVG blends.jar_price < {4.2}
--? every blend except those with at least two spices => SELECT blends.blend_name EXCEPT SELECT blends.blend_name HAVING COUNT spices >= {two}
--? Among growers established after 1970, which countries total over 100 hectares? => SELECT growers.country WHERE growers.year_established > {1970} HAVING SUM growers.hectares > {100}
--? blends mildest to hottest => SELECT blends.blend_name ORDER blends.heat ASC
--? List growers by how many lab tests each has, in descending order. => SELECT growers.grower_name ORDER COUNT lab_tests DESC
--? Show each form and the number of spices in it, sorted by that number ascending. => SELECT spices.form , COUNT spices ORDER COUNT spices ASC
--? growers from the oldest to the newest => SELECT growers.grower_name ORDER growers.year_established ASC
--? Malabar Hills lab tests => SELECT lab_tests.test_id WHERE growers.grower_name = {Malabar Hills}
--? Which tests have Malabar Hills as sponsor? => SELECT lab_tests.test_id WHERE lab_tests.sponsor = {Malabar Hills}
--? When was Red Earth's latest test? => SELECT MAX lab_tests.test_date WHERE growers.grower_name = {Red Earth}
--? how many tests for Thar Fields => SELECT COUNT lab_tests WHERE growers.grower_name = {Thar Fields}
--? What goes into CU-2? => SELECT spices.common_name WHERE blends.blend_code = {CU-2}
--? who grows the stuff in Winter Chai => SELECT growers.grower_name WHERE blends.blend_name = {Winter Chai}
--? How much Paprika is in BX-1? => SELECT blend_lines.grams WHERE spices.common_name = {Paprika} AND blends.blend_code = {BX-1}
--? Which blends depend on Galle Gardens? => SELECT blends.blend_name WHERE growers.grower_name = {Galle Gardens}
--? Which grower features in the most blends? => SELECT growers.grower_name ORDER COUNT blends DESC TOP 1
--? Find the blend with the greatest total grams. => SELECT blends.blend_name ORDER SUM blend_lines.grams DESC TOP 1
--? country we hold the most stock from => SELECT growers.country ORDER SUM spices.stock_kg DESC TOP 1
--? What is the latin name of the most tested spice? => SELECT spices.latin_name ORDER COUNT lab_tests DESC TOP 1
--? What does Cardamom smell like? => SELECT ? WHERE spices.common_name = {Cardamom}
--? How many jars of Bun Dust did we sell? => SELECT ? WHERE blends.blend_name = {Bun Dust}
--? Which grower is at the highest altitude? => SELECT growers.grower_name ORDER ? DESC TOP 1
--? Show the expiry date of the ground spices. => SELECT ? WHERE spices.form = {ground}
