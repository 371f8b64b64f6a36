CREATE TABLE depot (depot_id INTEGER PRIMARY KEY, depot_code TEXT, depot_name TEXT, region TEXT, bay_count INTEGER, year_opened INTEGER);
CREATE TABLE machine (machine_id INTEGER PRIMARY KEY, model_name TEXT, depot_id INTEGER REFERENCES depot(depot_id), fuel TEXT, output_kva INTEGER, noise_db INTEGER, build_year INTEGER, number_of_faults INTEGER);
CREATE TABLE towable (machine_id INTEGER PRIMARY KEY REFERENCES machine(machine_id), hitch TEXT, axle_load_kg INTEGER);
CREATE TABLE client (client_id INTEGER PRIMARY KEY, client_name TEXT, sector TEXT, city TEXT);
CREATE TABLE hire (hire_id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(client_id), start_date DATE, return_date DATE, deposit_asked REAL, deposit_paid REAL);
CREATE TABLE hire_line (line_id INTEGER PRIMARY KEY, hire_id INTEGER REFERENCES hire(hire_id), machine_id INTEGER REFERENCES machine(machine_id), days INTEGER, daily_rate REAL, recommended_by TEXT);
INSERT INTO depot VALUES (1,'GLW','Clydeside','North',8,1998),(2,'BRS','Avon Yard','West',5,2010),(3,'NCL','Tyne Gate','North',3,2016),(4,'DVR','Cliff Road','South',6,2003),(5,'IPS','Orwell Park','East',2,2022);
INSERT INTO machine VALUES (1,'Titan',1,'diesel',200,78,2014,3),(2,'Whisper',2,'battery',30,40,2022,0),(3,'Mule',1,'petrol',8,70,2009,1),(4,'Ox',3,'diesel',100,74,2018,2),(5,'Sparrow',4,'petrol',3,62,2020,0);
INSERT INTO towable VALUES (1,'ring',2600),(2,'ball',900),(4,'ring',1700);
INSERT INTO client VALUES (1,'Lumen Films','media','Leeds'),(2,'Fayre Play','events','York'),(3,'Coldstore','food','Hull'),(4,'Big Top Co','events','Leeds'),(5,'Mercy Clinic','health','Derby');
INSERT INTO hire VALUES (1,1,'2024-02-01','2024-02-11',500,500),(2,2,'2024-07-05','2024-07-08',300,150),(3,1,'2023-09-12','2023-09-14',200,200),(4,3,'2024-10-01',NULL,900,400),(5,4,'2022-06-20','2022-06-27',250,250);
INSERT INTO hire_line VALUES (1,1,2,10,85,'Fayre Play'),(2,1,1,6,190,'Coldstore'),(3,2,4,3,120,'Lumen Films'),(4,4,1,30,160,'Big Top Co'),(5,5,3,7,25,'Lumen Films');
--? Show the model name, output and noise of diesel machines, ordered by build year. => SELECT machine.model_name , machine.output_kva , machine.noise_db WHERE machine.fuel = {diesel} ORDER machine.build_year ASC
--? List the depot code, region and bay count of depots opened after 2000, with the most bays first. => SELECT depot.depot_code , depot.region , depot.bay_count WHERE depot.year_opened > {2000} ORDER depot.bay_count DESC
--? For each hire, return the client name, start date, return date and deposit paid. => SELECT client.client_name , hire.start_date , hire.return_date , hire.deposit_paid
--? Find the deposit asked, the start date and the client's city for hires in the events sector. => SELECT hire.deposit_asked , hire.start_date , client.city WHERE client.sector = {events}
--? fuel, model and depot name for anything under 75 dB => SELECT machine.fuel , machine.model_name , depot.depot_name WHERE machine.noise_db < {75}
--? What are the hitch, axle load and model name of the towables? List them by descending output. => SELECT towable.hitch , towable.axle_load_kg , machine.model_name ORDER machine.output_kva DESC
--? clients with city and sector, A to Z by name => SELECT client.client_name , client.city , client.sector ORDER client.client_name ASC
--? Give the line id, daily rate and days of the hire lines lasting more than 5 days. => SELECT hire_line.line_id , hire_line.daily_rate , hire_line.days WHERE hire_line.days > {5}
--? What are the highest output and noise of machines built in 2015 or later? => SELECT MAX machine.output_kva , MAX machine.noise_db WHERE machine.build_year >= {2015}
--? For each fuel, find the mean, minimum and maximum output of the machines in the North region. => SELECT machine.fuel , AVG machine.output_kva , MIN machine.output_kva , MAX machine.output_kva WHERE depot.region = {North}
--? sum of deposit asked and deposit paid per sector => SELECT client.sector , SUM hire.deposit_asked , SUM hire.deposit_paid
--? cheapest and dearest daily rate we've charged for Titan => SELECT MIN hire_line.daily_rate , MAX hire_line.daily_rate WHERE machine.model_name = {Titan}
--? Show the average days and daily rate of hire lines for Leeds clients. => SELECT AVG hire_line.days , AVG hire_line.daily_rate WHERE client.city = {Leeds}
--? For each region give the number of depots and the total bay count. => SELECT depot.region , COUNT depot , SUM depot.bay_count
--? Find the petrol machines built in 2010 or earlier with an output of at most 10 kVA. => SELECT machine.model_name WHERE machine.fuel = {petrol} AND machine.build_year <= {2010} AND machine.output_kva <= {10}
--? depots opened before 2000 or after 2020 => SELECT depot.depot_name WHERE depot.year_opened < {2000} OR depot.year_opened > {2020}
--? Which events clients are not in York? => SELECT client.client_name WHERE client.sector = {events} AND client.city != {York}
--? Count the machines louder than 60 dB that run on a fuel other than diesel. => SELECT COUNT machine WHERE machine.noise_db > {60} AND machine.fuel != {diesel}
--? Show the codes of North region depots that opened in 2005 or later and have under 5 bays. => SELECT depot.depot_code WHERE depot.region = {North} AND depot.year_opened >= {2005} AND depot.bay_count < {5}
--? food sector hires still out with less than 500 deposit paid => SELECT hire.hire_id WHERE client.sector = {food} AND hire.return_date MISSING AND hire.deposit_paid < {500}
--? List the models with a ring hitch and over 50 kVA, but not those at Clydeside. => SELECT machine.model_name WHERE towable.hitch = {ring} AND machine.output_kva > {50} AND depot.depot_name != {Clydeside}
--? depots with more than 2 bays => SELECT depot.depot_name WHERE depot.bay_count > {2}
--? depots with more than 1 machine => SELECT depot.depot_name HAVING COUNT machine > {1}
--? Which fuel is the most common among machines with at least 1 fault? => SELECT machine.fuel WHERE machine.number_of_faults >= {1} ORDER COUNT machine DESC TOP 1
--? Show the build year of machines with at least two hire lines. => SELECT machine.build_year HAVING COUNT hire_line >= {two}
--? List the model names of the towables. => SELECT machine.model_name WHERE towable
--? What is the average noise of towable machines? => SELECT AVG machine.noise_db WHERE towable
--? What is the average noise across machines? => SELECT AVG machine.noise_db
--? How many regions have machines? => SELECT COUNT depot.region WHERE machine
--? Find the names and cities of clients that have some hire. => SELECT client.client_name , client.city WHERE hire
--? how many petrol machines have ever been hired => SELECT COUNT machine WHERE machine.fuel = {petrol} AND hire_line
--? Which towable is the newest? => SELECT machine.model_name WHERE towable ORDER machine.build_year DESC TOP 1
--? Find the hires where the deposit paid is less than the deposit asked. => SELECT hire.hire_id WHERE hire.deposit_paid < hire.deposit_asked
--? anything quieter than Mule? => SELECT machine.model_name WHERE machine.noise_db < [ SELECT machine.noise_db WHERE machine.model_name = {Mule} ]
--? Show the depots that opened later than all depots in the North. => SELECT depot.depot_name WHERE depot.year_opened > [ SELECT MAX depot.year_opened WHERE depot.region = {North} ]
--? How many machines have an above-average output? => SELECT COUNT machine WHERE machine.output_kva > [ SELECT AVG machine.output_kva ]
--? Which Leeds clients have more than one hire? => SELECT client.client_name WHERE client.city = {Leeds} HAVING COUNT hire > {one}
--? Find the fuels with at least 2 machines and a maximum noise below 75. => SELECT machine.fuel HAVING COUNT machine >= {2} AND MAX machine.noise_db < {75}
--? Show all depot names except for depots holding two or more machines. => SELECT depot.depot_name EXCEPT SELECT depot.depot_name HAVING COUNT machine >= {two}
--? Considering only hires started in 2024, which models were out for more than 20 days altogether? => SELECT machine.model_name WHERE hire.start_date = {2024} HAVING SUM hire_line.days > {20}
--? machines from quietest to loudest => SELECT machine.model_name ORDER machine.noise_db ASC
--? Rank the depots by how many machines they keep, biggest first. => SELECT depot.depot_name ORDER COUNT machine DESC
--? Show the sectors and the number of hires in each, sorted from high to low. => SELECT client.sector , COUNT hire ORDER COUNT hire DESC
--? hires, latest start first => SELECT hire.hire_id ORDER hire.start_date DESC
--? Lumen Films' hire lines => SELECT hire_line.line_id WHERE client.client_name = {Lumen Films}
--? Which hire lines were recommended by Lumen Films? => SELECT hire_line.line_id WHERE hire_line.recommended_by = {Lumen Films}
--? What machines did Fayre Play take? => SELECT machine.model_name WHERE client.client_name = {Fayre Play}
--? Coldstore's longest hire line => SELECT hire_line.line_id WHERE client.client_name = {Coldstore} ORDER hire_line.days DESC TOP 1
--? Who has hired from GLW? => SELECT client.client_name WHERE depot.depot_code = {GLW}
--? how many hires out of BRS => SELECT COUNT hire WHERE depot.depot_code = {BRS}
--? when did Ox come back => SELECT hire.return_date WHERE machine.model_name = {Ox}
--? Which depot supplied Big Top Co? => SELECT depot.depot_name WHERE client.client_name = {Big Top Co}
--? Which depot earns the most? => SELECT depot.depot_name ORDER SUM hire_line.days * hire_line.daily_rate DESC TOP 1
--? who hires from us most often => SELECT client.client_name ORDER COUNT hire DESC TOP 1
--? Find the client with the largest total of hire days. => SELECT client.client_name ORDER SUM hire_line.days DESC TOP 1
--? region with the fewest machines => SELECT depot.region ORDER COUNT machine ASC TOP 1
--? How many litres an hour does Titan burn? => SELECT ? WHERE machine.model_name = {Titan}
--? floor area of Avon Yard => SELECT ? WHERE depot.depot_name = {Avon Yard}
--? What's the postcode of Mercy Clinic? => SELECT ? WHERE client.client_name = {Mercy Clinic}
--? Find the average purchase price of diesel machines. => SELECT AVG ? WHERE machine.fuel = {diesel}
