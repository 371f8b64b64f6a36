CREATE TABLE district (id INTEGER PRIMARY KEY, short_name TEXT, full_name TEXT, sea TEXT, number_of_boats INTEGER);
INSERT INTO district VALUES (1,'HEB','Outer Hebrides','Atlantic',3),(2,'SHE','Shetland Isles','Norwegian',2),(3,'FOR','Firth of Forth','North',1),(4,'SOL','Solway Coast','Irish',0),(5,'ARG','Argyll Sounds','Atlantic',4);
CREATE TABLE beacon (id INTEGER PRIMARY KEY, name TEXT, district_id INTEGER REFERENCES district(id), light_colour TEXT, material TEXT, year_built INTEGER, year_automated INTEGER, tower_height REAL, range_miles INTEGER, lamp_count INTEGER);
INSERT INTO beacon VALUES (1,'Barra Head',1,'white','granite',1833,1980,18,18,2),(2,'Sumburgh',2,'white','sandstone',1821,1991,17,23,3),(3,'Fidra',3,'red','brick',1885,1970,17,15,1),(4,'Skerryvore',5,'white','granite',1844,1994,48,23,4),(5,'Hestan',4,'green','iron',1893,1965,9,9,1);
CREATE TABLE heritage_listing (id INTEGER PRIMARY KEY, beacon_id INTEGER REFERENCES beacon(id), grade TEXT, annual_visitors INTEGER);
INSERT INTO heritage_listing VALUES (1,1,'national',300),(2,2,'national',41000),(3,4,'regional',50);
CREATE TABLE contractor (id INTEGER PRIMARY KEY, name TEXT, town TEXT, employee_count INTEGER);
INSERT INTO contractor VALUES (1,'Seamark','Oban',40),(2,'Lumen Works','Leith',12),(3,'Rockfast','Oban',65),(4,'Tystie','Lerwick',5),(5,'Halyard','Ayr',18);
CREATE TABLE refit (id INTEGER PRIMARY KEY, beacon_id INTEGER REFERENCES beacon(id), contractor_id INTEGER REFERENCES contractor(id), work_type TEXT, date_of_approval DATE, date_of_completion DATE, budgeted INTEGER, invested INTEGER, days_on_site INTEGER, sponsor TEXT);
INSERT INTO refit VALUES (1,1,1,'solar','2019-02-01','2019-08-10',90000,97000,40,'Argyll Sounds'),(2,2,4,'painting','2021-03-15','2021-06-01',20000,18000,15,'Lottery'),(3,4,3,'masonry','2022-01-20','2023-05-05',300000,340000,120,'Outer Hebrides'),(4,3,2,'solar','2023-04-04','2023-09-09',60000,52000,22,'Shetland Isles'),(5,1,1,'painting','2024-02-12',NULL,25000,9000,8,'Lottery');
--? Show the full name, sea and number of boats of each district ordered by short name. => SELECT district.full_name , district.sea , district.number_of_boats ORDER district.short_name ASC
--? List the name, year automated, material and range of white beacons. => SELECT beacon.name , beacon.year_automated , beacon.material , beacon.range_miles WHERE beacon.light_colour = {white}
--? What are the date of completion, work type and invested amount of refits budgeted above 50000? => SELECT refit.date_of_completion , refit.work_type , refit.invested WHERE refit.budgeted > {50000}
--? Give the beacon name, year built and district short name, tallest tower first. => SELECT beacon.name , beacon.year_built , district.short_name ORDER beacon.tower_height DESC
--? For solar refits, find the contractor name, date of approval and budgeted amount. Order them by date of approval. => SELECT contractor.name , refit.date_of_approval , refit.budgeted WHERE refit.work_type = {solar} ORDER refit.date_of_approval ASC
--? town, name and employee count of the contractors => SELECT contractor.town , contractor.name , contractor.employee_count
--? grade, annual visitors and beacon name for each listing => SELECT heritage_listing.grade , heritage_listing.annual_visitors , beacon.name
--? Show the work type, days on site and amount budgeted where the sponsor is Outer Hebrides. => SELECT refit.work_type , refit.days_on_site , refit.budgeted WHERE refit.sponsor = {Outer Hebrides}
--? maximum tower height and range => SELECT MAX beacon.tower_height , MAX beacon.range_miles
--? Find the average budgeted and invested amounts of painting refits. => SELECT AVG refit.budgeted , AVG refit.invested WHERE refit.work_type = {painting}
--? For each material, give the earliest and latest year built among white beacons. => SELECT beacon.material , MIN beacon.year_built , MAX beacon.year_built WHERE beacon.light_colour = {white}
--? Show the mean, least and greatest days on site for each contractor. => SELECT contractor.name , AVG refit.days_on_site , MIN refit.days_on_site , MAX refit.days_on_site
--? total lamps and average range of granite lighthouses => SELECT SUM beacon.lamp_count , AVG beacon.range_miles WHERE beacon.material = {granite}
--? Per work type, what are the total invested and days on site for refits approved after 2020? => SELECT refit.work_type , SUM refit.invested , SUM refit.days_on_site WHERE refit.date_of_approval > {2020}
--? white granite beacons built in 1840 or before => SELECT beacon.name WHERE beacon.light_colour = {white} AND beacon.material = {granite} AND beacon.year_built <= {1840}
--? Find the beacons automated before 1970 or after 1990. => SELECT beacon.name WHERE beacon.year_automated < {1970} OR beacon.year_automated > {1990}
--? Which contractors have at most 20 employees and aren't in Leith? => SELECT contractor.name WHERE contractor.employee_count <= {20} AND contractor.town != {Leith}
--? Count the refits other than painting that were completed in 2023 or later. => SELECT COUNT refit WHERE refit.work_type != {painting} AND refit.date_of_completion >= {2023}
--? lighthouses on the Irish sea with a range under 12 miles => SELECT beacon.name WHERE district.sea = {Irish} AND beacon.range_miles < {12}
--? Return the names of national grade beacons that are not made of sandstone. => SELECT beacon.name WHERE heritage_listing.grade = {national} AND beacon.material != {sandstone}
--? Show the budgeted amounts of masonry refits by Oban contractors that took over 100 days. => SELECT refit.budgeted WHERE refit.work_type = {masonry} AND contractor.town = {Oban} AND refit.days_on_site > {100}
--? Which beacons have more than 1 lamp? => SELECT beacon.name WHERE beacon.lamp_count > {1}
--? Which beacons have more than 1 refit? => SELECT beacon.name HAVING COUNT refit > {1}
--? Find the most common material of beacons with at least two lamps. => SELECT beacon.material WHERE beacon.lamp_count >= {two} ORDER COUNT beacon DESC TOP 1
--? number of districts with at least three beacons => SELECT COUNT district HAVING COUNT beacon >= {three}
--? names of the heritage listed beacons => SELECT beacon.name WHERE heritage_listing
--? What is the average tower height of beacons with a heritage listing? => SELECT AVG beacon.tower_height WHERE heritage_listing
--? What is the average tower height of the beacons? => SELECT AVG beacon.tower_height
--? How many districts are affected by refits? => SELECT COUNT district WHERE refit
--? Show the name and town of contractors that have done any refit. => SELECT contractor.name , contractor.town WHERE refit
--? oldest lighthouse that was ever refitted => SELECT beacon.name WHERE refit ORDER beacon.year_built ASC TOP 1
--? Count the red beacons that have had a refit. => SELECT COUNT beacon WHERE beacon.light_colour = {red} AND refit
--? Find the work type of refits whose budgeted amount is smaller than the invested amount. => SELECT refit.work_type WHERE refit.budgeted < refit.invested
--? which were built before Skerryvore => SELECT beacon.name WHERE beacon.year_built < [ SELECT beacon.year_built WHERE beacon.name = {Skerryvore} ]
--? other contractors in the same town as Seamark => SELECT contractor.name WHERE contractor.town = [ SELECT contractor.town WHERE contractor.name = {Seamark} ] AND contractor.name != {Seamark}
--? Show the name and light colour of beacons with a range above the average range. => SELECT beacon.name , beacon.light_colour WHERE beacon.range_miles > [ SELECT AVG beacon.range_miles ]
--? Which contractors did at least 2 solar refits? => SELECT contractor.name WHERE refit.work_type = {solar} HAVING COUNT refit >= {2}
--? List the materials whose average tower height is over 15 and whose minimum range is at least 18. => SELECT beacon.material HAVING AVG beacon.tower_height > {15} AND MIN beacon.range_miles >= {18}
--? Name all beacons except those with at least two refits. => SELECT beacon.name HAVING COUNT refit < {two}
--? For refits approved since 2021, show the work types with more than 50000 invested in total. => SELECT refit.work_type WHERE refit.date_of_approval >= {2021} HAVING SUM refit.invested > {50000}
--? lighthouses oldest to newest => SELECT beacon.name ORDER beacon.year_built ASC
--? List district full names in descending order of their number of beacons. => SELECT district.full_name ORDER COUNT beacon DESC
--? light colours and how many of each, rarest first => SELECT beacon.light_colour , COUNT beacon ORDER COUNT beacon ASC
--? Sort the contractors by number of employees, largest first. => SELECT contractor.name ORDER contractor.employee_count DESC
--? Outer Hebrides refits => SELECT refit.id WHERE district.full_name = {Outer Hebrides}
--? How many refits has Argyll Sounds had? => SELECT COUNT refit WHERE district.full_name = {Argyll Sounds}
--? refits sponsored by Argyll Sounds => SELECT refit.id WHERE refit.sponsor = {Argyll Sounds}
--? HEB's longest refit => SELECT refit.id WHERE district.short_name = {HEB} ORDER refit.days_on_site DESC TOP 1
--? who worked on Fidra => SELECT contractor.name WHERE beacon.name = {Fidra}
--? Which seas has Rockfast worked in? => SELECT district.sea WHERE contractor.name = {Rockfast}
--? contractors used in ARG => SELECT contractor.name WHERE district.short_name = {ARG}
--? How many lighthouses did Tystie work on? => SELECT COUNT beacon WHERE contractor.name = {Tystie}
--? Which district has had the most refits? => SELECT district.full_name ORDER COUNT refit DESC TOP 1
--? Which contractor spent the most days on site overall? => SELECT contractor.name ORDER SUM refit.days_on_site DESC TOP 1
--? Find the sea with the largest total amount invested. => SELECT district.sea ORDER SUM refit.invested DESC TOP 1
--? who did the fewest refits => SELECT contractor.name ORDER COUNT refit ASC TOP 1
--? How many steps does Sumburgh have? => SELECT ? WHERE beacon.name = {Sumburgh}
--? Who built Barra Head in the first place, which architect? => SELECT ? WHERE beacon.name = {Barra Head}
--? When was Halyard founded? => SELECT ? WHERE contractor.name = {Halyard}
--? Find the average lamp wattage of iron beacons. => SELECT AVG ? WHERE beacon.material = {iron}
