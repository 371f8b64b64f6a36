CREATE TABLE tbl_river (river_id INTEGER PRIMARY KEY, river_code TEXT, river_name TEXT, eco_status TEXT, length_km INTEGER, weir_count INTEGER);
INSERT INTO tbl_river VALUES (1,'GB-17','Aire','poor',148,34),(2,'GB-22','Wharfe','good',105,12),(3,'GB-31','Tame','poor',95,8),(4,'GB-40','Itchen','good',45,1),(5,'GB-55','Nene','moderate',169,0);
CREATE TABLE tbl_operator (operator_id INTEGER PRIMARY KEY, trading_name TEXT, legal_name TEXT, sector TEXT, head_office TEXT, year_founded INTEGER);
INSERT INTO tbl_operator VALUES (1,'Clearflow','Northern Drainage plc','sewage','Bradford',1989),(2,'Dyeline','Holt Textiles Ltd','textile','Bradford',1921),(3,'Pulpex','Midland Board Ltd','paper','Walsall',2002),(4,'Cressco','Alre Growers Ltd','farming','Winchester',2015),(5,'Aquanor','Fen Utilities plc','sewage','Ely',1995);
CREATE TABLE tbl_outfall (outfall_id INTEGER PRIMARY KEY, outfall_name TEXT, river_id INTEGER REFERENCES tbl_river(river_id), operator_id INTEGER REFERENCES tbl_operator(operator_id), consent_year INTEGER, permitted_flow INTEGER, measured_flow INTEGER, number_of_pipes INTEGER);
INSERT INTO tbl_outfall VALUES (1,'Esholt',1,1,1999,900,1040,4),(2,'Ashlands',2,1,2008,300,280,2),(3,'Holt Mill',1,2,2001,120,150,1),(4,'Bescot',3,3,2016,400,310,2),(5,'Pinglestone',4,4,2020,80,60,1);
CREATE TABLE tbl_spill (spill_id INTEGER PRIMARY KEY, outfall_id INTEGER REFERENCES tbl_outfall(outfall_id), spill_date DATE, pollutant TEXT, severity TEXT, volume_m3 INTEGER, duration_hrs REAL, fish_killed INTEGER, cleaned_up_by TEXT);
INSERT INTO tbl_spill VALUES (1,1,'2023-03-03','ammonia','major',5200,31,800,'Aquanor'),(2,1,'2024-01-21','phosphate','minor',700,6,0,'Council'),(3,3,'2022-07-15','dye','major',90,2.5,120,'Clearflow'),(4,4,'2024-05-09','bleach','minor',40,1,1,'Clearflow'),(5,2,'2024-11-12','ammonia','minor',1500,12,15,'Pulpex');
CREATE TABLE tbl_prosecution (prosecution_id INTEGER PRIMARY KEY, spill_id INTEGER REFERENCES tbl_spill(spill_id), penalty INTEGER, legal_costs INTEGER);
INSERT INTO tbl_prosecution VALUES (1,1,600000,42000),(2,3,35000,9000),(3,5,8000,11000);
--? Show the legal name, sector and head office of operators, sorted by trading name. => SELECT tbl_operator.legal_name , tbl_operator.sector , tbl_operator.head_office ORDER tbl_operator.trading_name ASC
--? List the outfall name, measured flow, consent year and river name where the permitted flow is above 200. => SELECT tbl_outfall.outfall_name , tbl_outfall.measured_flow , tbl_outfall.consent_year , tbl_river.river_name WHERE tbl_outfall.permitted_flow > {200}
--? date, pollutant and volume of major spills, longest first => SELECT tbl_spill.spill_date , tbl_spill.pollutant , tbl_spill.volume_m3 WHERE tbl_spill.severity = {major} ORDER tbl_spill.duration_hrs DESC
--? What are the penalty, legal costs and pollutant of each prosecution? => SELECT tbl_prosecution.penalty , tbl_prosecution.legal_costs , tbl_spill.pollutant
--? river code, status, length and weir count => SELECT tbl_river.river_code , tbl_river.eco_status , tbl_river.length_km , tbl_river.weir_count
--? Find the trading name, outfall name and permitted flow for the sewage sector, in descending order of permitted flow. => SELECT tbl_operator.trading_name , tbl_outfall.outfall_name , tbl_outfall.permitted_flow WHERE tbl_operator.sector = {sewage} ORDER tbl_outfall.permitted_flow DESC
--? Give the severity, duration and date of the spills cleaned up by Clearflow. => SELECT tbl_spill.severity , tbl_spill.duration_hrs , tbl_spill.spill_date WHERE tbl_spill.cleaned_up_by = {Clearflow}
--? For 2024 spills, return the fish killed, pollutant and outfall name. => SELECT tbl_spill.fish_killed , tbl_spill.pollutant , tbl_outfall.outfall_name WHERE tbl_spill.spill_date = {2024}
--? biggest volume and duration of ammonia spills => SELECT MAX tbl_spill.volume_m3 , MAX tbl_spill.duration_hrs WHERE tbl_spill.pollutant = {ammonia}
--? For each river, find the total permitted and measured flow of outfalls consented after 2000. => SELECT tbl_river.river_name , SUM tbl_outfall.permitted_flow , SUM tbl_outfall.measured_flow WHERE tbl_outfall.consent_year > {2000}
--? average, smallest and largest penalty => SELECT AVG tbl_prosecution.penalty , MIN tbl_prosecution.penalty , MAX tbl_prosecution.penalty
--? Show the total and mean volume of minor spills for each pollutant. => SELECT tbl_spill.pollutant , SUM tbl_spill.volume_m3 , AVG tbl_spill.volume_m3 WHERE tbl_spill.severity = {minor}
--? What are the average length and weir count of rivers in poor status? => SELECT AVG tbl_river.length_km , AVG tbl_river.weir_count WHERE tbl_river.eco_status = {poor}
--? per sector, number of spills and total fish killed => SELECT tbl_operator.sector , COUNT tbl_spill , SUM tbl_spill.fish_killed
--? minor ammonia spills in 2024 or later => SELECT tbl_spill.spill_id WHERE tbl_spill.severity = {minor} AND tbl_spill.pollutant = {ammonia} AND tbl_spill.spill_date >= {2024}
--? Find the outfalls on the Aire river consented in 2001 or before. => SELECT tbl_outfall.outfall_name WHERE tbl_river.river_name = {Aire} AND tbl_outfall.consent_year <= {2001}
--? Give the legal names of operators founded before 1950 or after 2010. => SELECT tbl_operator.legal_name WHERE tbl_operator.year_founded < {1950} OR tbl_operator.year_founded > {2010}
--? trading names of sewage operators not based in Bradford => SELECT tbl_operator.trading_name WHERE tbl_operator.sector = {sewage} AND tbl_operator.head_office != {Bradford}
--? Which rivers with a status other than good are at most 150 km long? => SELECT tbl_river.river_name WHERE tbl_river.eco_status != {good} AND tbl_river.length_km <= {150}
--? Count the major spills from the textile sector that lasted under 5 hours. => SELECT COUNT tbl_spill WHERE tbl_spill.severity = {major} AND tbl_operator.sector = {textile} AND tbl_spill.duration_hrs < {5}
--? Show outfalls with a measured flow of at least 250 and a consent year after 2005, but not on the Tame. => SELECT tbl_outfall.outfall_name WHERE tbl_outfall.measured_flow >= {250} AND tbl_outfall.consent_year > {2005} AND tbl_river.river_name != {Tame}
--? outfalls with more than one pipe => SELECT tbl_outfall.outfall_name WHERE tbl_outfall.number_of_pipes > {one}
--? outfalls with more than one spill => SELECT tbl_outfall.outfall_name HAVING COUNT tbl_spill > {one}
--? What is the most common status among rivers with at least 2 weirs? => SELECT tbl_river.eco_status WHERE tbl_river.weir_count >= {2} ORDER COUNT tbl_river DESC TOP 1
--? How many rivers have at least 2 outfalls? => SELECT COUNT tbl_river HAVING COUNT tbl_outfall >= {2}
--? How many rivers are affected by spills? => SELECT COUNT tbl_river WHERE tbl_spill
--? Find the legal names of operators that were ever prosecuted. => SELECT tbl_operator.legal_name WHERE tbl_prosecution
--? average volume of prosecuted spills => SELECT AVG tbl_spill.volume_m3 WHERE tbl_prosecution
--? average volume of spills => SELECT AVG tbl_spill.volume_m3
--? Show the name and length of rivers that have some outfall. => SELECT tbl_river.river_name , tbl_river.length_km WHERE tbl_outfall
--? Which sectors have had a spill? => SELECT DISTINCT tbl_operator.sector WHERE tbl_spill
--? What is the highest permitted flow among outfalls with a recorded spill? => SELECT MAX tbl_outfall.permitted_flow WHERE tbl_spill
--? outfalls where measured flow is over the permitted flow => SELECT tbl_outfall.outfall_name WHERE tbl_outfall.measured_flow > tbl_outfall.permitted_flow
--? Count the prosecutions whose penalty was smaller than the legal costs. => SELECT COUNT tbl_prosecution WHERE tbl_prosecution.penalty < tbl_prosecution.legal_costs
--? Which rivers are longer than the Wharfe? => SELECT tbl_river.river_name WHERE tbl_river.length_km > [ SELECT tbl_river.length_km WHERE tbl_river.river_name = {Wharfe} ]
--? Find the trading names of operators founded before all the sewage operators. => SELECT tbl_operator.trading_name WHERE tbl_operator.year_founded < [ SELECT MIN tbl_operator.year_founded WHERE tbl_operator.sector = {sewage} ]
--? Which rivers had at least two major spills? => SELECT tbl_river.river_name WHERE tbl_spill.severity = {major} HAVING COUNT tbl_spill >= {two}
--? Show the pollutants with more than 1 spill and a total volume over 5000. => SELECT tbl_spill.pollutant HAVING COUNT tbl_spill > {1} AND SUM tbl_spill.volume_m3 > {5000}
--? List the rivers except those with at least 2 outfalls. => SELECT tbl_river.river_name HAVING COUNT tbl_outfall < {2}
--? Find the outfalls whose spills in 2024 add up to more than 10 hours. => SELECT tbl_outfall.outfall_name WHERE tbl_spill.spill_date = {2024} HAVING SUM tbl_spill.duration_hrs > {10}
--? rivers longest to shortest => SELECT tbl_river.river_name ORDER tbl_river.length_km DESC
--? Order the outfalls by their number of spills, fewest first. => SELECT tbl_outfall.outfall_name ORDER COUNT tbl_spill ASC
--? Show each sector and how many operators it has, largest count first. => SELECT tbl_operator.sector , COUNT tbl_operator ORDER COUNT tbl_operator DESC
--? outfalls in order of consent year => SELECT tbl_outfall.outfall_name ORDER tbl_outfall.consent_year ASC
--? spills by Clearflow => SELECT tbl_spill.spill_id WHERE tbl_operator.trading_name = {Clearflow}
--? How many spills has Pulpex had? => SELECT COUNT tbl_spill WHERE tbl_operator.trading_name = {Pulpex}
--? How many spills were cleaned up by Pulpex? => SELECT COUNT tbl_spill WHERE tbl_spill.cleaned_up_by = {Pulpex}
--? When was Clearflow's longest spill? => SELECT tbl_spill.spill_date WHERE tbl_operator.trading_name = {Clearflow} ORDER tbl_spill.duration_hrs DESC TOP 1
--? pollutants spilled into GB-17 => SELECT tbl_spill.pollutant WHERE tbl_river.river_code = {GB-17}
--? Which river does Cressco discharge into? => SELECT tbl_river.river_name WHERE tbl_operator.trading_name = {Cressco}
--? Dyeline's total penalties => SELECT SUM tbl_prosecution.penalty WHERE tbl_operator.trading_name = {Dyeline}
--? how many prosecutions on GB-22 => SELECT COUNT tbl_prosecution WHERE tbl_river.river_code = {GB-22}
--? Which river has the most spills? => SELECT tbl_river.river_name ORDER COUNT tbl_spill DESC TOP 1
--? Give the legal name of the operator with the largest total penalty. => SELECT tbl_operator.legal_name ORDER SUM tbl_prosecution.penalty DESC TOP 1
--? which river lost the most fish overall => SELECT tbl_river.river_name ORDER SUM tbl_spill.fish_killed DESC TOP 1
--? Which sector gets prosecuted most? => SELECT tbl_operator.sector ORDER COUNT tbl_prosecution DESC TOP 1
--? How deep is the Itchen? => SELECT ? WHERE tbl_river.river_name = {Itchen}
--? What species of fish live in the Nene? => SELECT ? WHERE tbl_river.river_name = {Nene}
--? pipe diameter at Esholt => SELECT ? WHERE tbl_outfall.outfall_name = {Esholt}
--? Find the operator with the highest turnover. => SELECT tbl_operator.trading_name ORDER ? DESC TOP 1
