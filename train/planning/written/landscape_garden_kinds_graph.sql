CREATE TABLE garden (id INTEGER PRIMARY KEY, name TEXT, size REAL);
CREATE TABLE fountain (id INTEGER PRIMARY KEY, name TEXT, description TEXT);
CREATE TABLE landscaper (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE restorer (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE carver (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE firm (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE garden_landscaper (garden REFERENCES garden, landscaper REFERENCES landscaper);
CREATE TABLE garden_restorer (garden REFERENCES garden, restorer REFERENCES restorer);
CREATE TABLE garden_fountain (garden REFERENCES garden, fountain REFERENCES fountain);
CREATE TABLE fountain_carver (fountain REFERENCES fountain, carver REFERENCES carver);
CREATE TABLE firm_partner (firm REFERENCES firm, partner REFERENCES landscaper);
CREATE TABLE garden_date (garden REFERENCES garden, date DATE);
INSERT INTO garden VALUES (1,'Larch Court',12),(2,'Belvoir',40),(3,'Moon Walk',2),(4,'Stourby',75);
INSERT INTO fountain VALUES (1,'Triton','marble sea god'),(2,'Swans','bronze birds'),(3,'Urn','plain basin'),(4,'Nymph','marble figure');
INSERT INTO landscaper VALUES (1,'Vera Kent'),(2,'Leo Nash'),(3,'Aki Mori'),(4,'Sue Lark');
INSERT INTO restorer VALUES (1,'Leo Nash'),(2,'Vera Kent'),(3,'Yew Tree'),(4,'Sue Lark');
INSERT INTO carver VALUES (1,'Aki Mori'),(2,'Leo Nash'),(3,'Ugo Neri'),(4,'Vera Kent');
INSERT INTO firm VALUES (1,'Yew Tree'),(2,'Parterre'),(3,'Terra'),(4,'Greenfold');
INSERT INTO garden_landscaper VALUES (1,1),(2,1),(3,3),(4,2);
INSERT INTO garden_restorer VALUES (1,1),(2,3),(3,4),(4,2);
INSERT INTO garden_fountain VALUES (2,1),(2,2),(1,3),(4,4);
INSERT INTO fountain_carver VALUES (1,1),(2,2),(3,3),(4,4);
INSERT INTO firm_partner VALUES (1,1),(1,4),(2,2),(3,3);
INSERT INTO garden_date VALUES (1,'1932-04-01'),(2,'1948-05-01'),(3,'1979-06-01'),(4,'1961-09-01');
--? Vera Kent's gardens please => SELECT garden.name WHERE landscaper.name = {Vera Kent}
--? grounds by Leo Nash => SELECT garden.name WHERE landscaper.name = {Leo Nash}
--? 1930s Vera Kent gardens => SELECT garden.name WHERE garden_date.date = {1930s} AND landscaper.name = {Vera Kent}
--? What did Aki Mori lay out? => SELECT garden.name WHERE landscaper.name = {Aki Mori}
--? what did Aki Mori carve => SELECT fountain.name WHERE carver.name = {Aki Mori}
--? parks Leo Nash restored => SELECT garden.name WHERE restorer.name = {Leo Nash}
--? Who designed Stourby? => SELECT landscaper.name WHERE garden.name = {Stourby}
--? who sculpted Triton => SELECT carver.name WHERE fountain.name = {Triton}
--? Which Vera Kent gardens did Leo Nash restore? => SELECT garden.name WHERE landscaper.name = {Vera Kent} AND restorer.name = {Leo Nash}
--? Did Vera Kent restore any Leo Nash grounds? => WHETHER SELECT garden.name WHERE restorer.name = {Vera Kent} AND landscaper.name = {Leo Nash}
--? Which fountains of Belvoir did Aki Mori carve? => SELECT fountain.name WHERE garden.name = {Belvoir} AND carver.name = {Aki Mori}
--? Which partner of Yew Tree designed Belvoir? => SELECT landscaper.name WHERE firm.name = {Yew Tree} AND garden.name = {Belvoir}
--? what did Ugo Neri carve for Vera Kent's gardens => SELECT fountain.name WHERE carver.name = {Ugo Neri} AND landscaper.name = {Vera Kent}
--? Which firm is the designer of Moon Walk with? => SELECT firm.name WHERE garden.name = {Moon Walk}
--? gardens by Parterre partners => SELECT garden.name WHERE firm.name = {Parterre}
--? Who restored the garden where Nymph stands? => SELECT restorer.name WHERE fountain.name = {Nymph}
--? carvers who worked in gardens by Yew Tree partners => SELECT carver.name WHERE firm.name = {Yew Tree}
--? partners at Terra => SELECT landscaper.name WHERE firm.name = {Terra}
--? Sue Lark's practice => SELECT firm.name WHERE landscaper.name = {Sue Lark}
--? How many gardens did Leo Nash do? => SELECT COUNT garden WHERE landscaper.name = {Leo Nash}
--? how many has Sue Lark restored => SELECT COUNT garden WHERE restorer.name = {Sue Lark}
--? number of water features at Belvoir => SELECT COUNT fountain WHERE garden.name = {Belvoir}
--? count the Vera Kent grounds Yew Tree restored => SELECT COUNT garden WHERE landscaper.name = {Vera Kent} AND restorer.name = {Yew Tree}
--? How many hectares is Stourby? => SELECT garden.size WHERE garden.name = {Stourby}
--? hectares Vera Kent landscaped in total => SELECT SUM garden.size WHERE landscaper.name = {Vera Kent}
--? Aki Mori gardens below 5 hectares => SELECT garden.name WHERE landscaper.name = {Aki Mori} AND garden.size < {5}
--? Leo Nash's biggest => SELECT garden.name WHERE landscaper.name = {Leo Nash} ORDER garden.size DESC TOP 1
--? most recent garden by Vera Kent => SELECT garden.name WHERE landscaper.name = {Vera Kent} ORDER garden_date.date DESC TOP 1
--? oldest grounds Sue Lark restored => SELECT garden.name WHERE restorer.name = {Sue Lark} ORDER garden_date.date ASC TOP 1
--? sort Aki Mori's gardens by date => SELECT garden.name WHERE landscaper.name = {Aki Mori} ORDER garden_date.date ASC
--? When was Larch Court laid out? => SELECT garden_date.date WHERE garden.name = {Larch Court}
--? per year, how many Leo Nash gardens => SELECT YEAR garden_date.date , COUNT garden WHERE landscaper.name = {Leo Nash}
--? gardens per partner at Yew Tree => SELECT landscaper.name , COUNT garden WHERE firm.name = {Yew Tree}
--? marble fountains per carver => SELECT carver.name , COUNT fountain WHERE fountain.description HAS {marble}
--? Vera Kent garden with most fountains => SELECT garden.name WHERE landscaper.name = {Vera Kent} ORDER COUNT fountain DESC TOP 1
--? firms with at least two partners => SELECT firm.name HAVING COUNT landscaper >= {two}
--? Yew Tree partners who never designed a garden => SELECT landscaper.name WHERE firm.name = {Yew Tree} AND NONE [ garden ]
--? Vera Kent's gardens that Leo Nash did not restore => SELECT garden.name WHERE landscaper.name = {Vera Kent} AND NONE [ restorer.name = {Leo Nash} ]
--? Aki Mori grounds lacking a fountain => SELECT garden.name WHERE landscaper.name = {Aki Mori} AND NONE [ fountain ]
--? Is Belvoir one of Leo Nash's? => WHETHER SELECT garden.name WHERE garden.name = {Belvoir} AND landscaper.name = {Leo Nash}
--? did Leo Nash carve Swans => WHETHER SELECT fountain.name WHERE carver.name = {Leo Nash} AND fountain.name = {Swans}
--? describe Urn => SELECT fountain.description WHERE fountain.name = {Urn}
--? Where can I see Triton? => SELECT garden.name WHERE fountain.name = {Triton}
--? gardens bigger than Belvoir => SELECT garden.name WHERE garden.size > [ SELECT garden.size WHERE garden.name = {Belvoir} ]
--? Whose gardens did Yew Tree restore? => SELECT landscaper.name WHERE restorer.name = {Yew Tree}
--? who did the smallest garden => SELECT landscaper.name ORDER garden.size ASC TOP 1
--? average hectares of postwar gardens after 1945 => SELECT AVG garden.size WHERE garden_date.date > {1945}
--? bronze fountains at Belvoir => SELECT fountain.name WHERE fountain.description HAS {bronze} AND garden.name = {Belvoir}
--? restorers of Aki Mori's work => SELECT restorer.name WHERE landscaper.name = {Aki Mori}
--? every garden with its designer => SELECT garden.name , landscaper.name
--? who created both Belvoir and Larch Court => SELECT landscaper.name WHERE garden.name = {Belvoir} ALSO garden.name = {Larch Court}
--? gardens made between 1940 and 1970 => SELECT garden.name WHERE garden_date.date BETWEEN {1940} {1970}
--? busiest restorer => SELECT restorer.name ORDER COUNT garden DESC TOP 1
--? fountains in Leo Nash gardens => SELECT fountain.name WHERE landscaper.name = {Leo Nash}
--? Who brought Moon Walk back to life? => SELECT restorer.name WHERE garden.name = {Moon Walk}
--? sizes of Vera Kent's grounds => SELECT garden.name , garden.size WHERE landscaper.name = {Vera Kent}
--? Stourby opening hours => SELECT ? WHERE garden.name = {Stourby}
--? Which roses grow at Belvoir? => SELECT ? WHERE garden.name = {Belvoir}
--? Where did Leo Nash study? => SELECT ? WHERE landscaper.name = {Leo Nash}
--? when should I prune => ?
