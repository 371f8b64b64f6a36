CREATE TABLE tbl_maker (maker_id INTEGER PRIMARY KEY, maker_nm TEXT, nation TEXT, est_year INTEGER, recall_count INTEGER);
CREATE TABLE tbl_product (product_id INTEGER PRIMARY KEY, cat_no TEXT, product_nm TEXT, maker_id INTEGER REFERENCES tbl_maker(maker_id), colour TEXT, duration_sec INTEGER, shot_count INTEGER, trade_price REAL, retail_price REAL);
CREATE TABLE tbl_rocket (product_id INTEGER PRIMARY KEY REFERENCES tbl_product(product_id), burst_height_m INTEGER, stick TEXT);
CREATE TABLE tbl_buyer (buyer_id INTEGER PRIMARY KEY, buyer_nm TEXT, province TEXT, licensed TEXT, storage_kg INTEGER);
CREATE TABLE tbl_sale (sale_id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES tbl_buyer(buyer_id), sale_dt DATE, ship_dt DATE, freight REAL);
CREATE TABLE tbl_sale_line (line_id INTEGER PRIMARY KEY, sale_id INTEGER REFERENCES tbl_sale(sale_id), product_id INTEGER REFERENCES tbl_product(product_id), qty INTEGER, line_total REAL, referred_by TEXT);
INSERT INTO tbl_maker VALUES (1,'Lucky Crane','China',1982,3),(2,'Fuochi Russo','Italy',1921,0),(3,'Nordlicht','Germany',2001,1),(4,'Jade Sky','China',2012,2),(5,'Traca','Spain',1965,0);
INSERT INTO tbl_product VALUES (1,'FW-80','Dragon Tail',1,'red',45,25,12,30),(2,'FW-12','Vesuvio',2,'gold',90,1,6,15),(3,'FW-33','Comet',3,'green',8,1,3,8),(4,'FW-61','Thunder King',1,'blue',60,100,40,95),(5,'FW-05','Stella',2,'red',10,3,5,11);
INSERT INTO tbl_rocket VALUES (3,70,'pine'),(5,90,'bamboo'),(1,45,'bamboo');
INSERT INTO tbl_buyer VALUES (1,'Bang On','Ontario','Y',500),(2,'Sky Party','Quebec','Y',250),(3,'Corner Mart','Alberta','N',25),(4,'Pyro Pals','Ontario','Y',1200),(5,'Fete Depot','Quebec','N',60);
INSERT INTO tbl_sale VALUES (1,1,'2024-06-01','2024-06-04',90),(2,2,'2024-06-12','2024-06-13',140),(3,1,'2023-10-20','2023-10-25',75),(4,4,'2024-12-02',NULL,210),(5,3,'2022-05-09','2022-05-11',30);
INSERT INTO tbl_sale_line VALUES (1,1,1,40,480,'Pyro Pals'),(2,1,3,200,600,'Sky Party'),(3,2,2,30,180,'Bang On'),(4,4,4,25,1000,'Bang On'),(5,3,1,10,120,'Corner Mart');
--? Show the catalogue number, name and retail price of red products, longest duration first. => SELECT tbl_product.cat_no , tbl_product.product_nm , tbl_product.retail_price WHERE tbl_product.colour = {red} ORDER tbl_product.duration_sec DESC
--? Find the product name, trade price, shot count and maker name of everything made in China. => SELECT tbl_product.product_nm , tbl_product.trade_price , tbl_product.shot_count , tbl_maker.maker_nm WHERE tbl_maker.nation = {China}
--? For each sale with freight above 50, list the ship date, the buyer name and the province. => SELECT tbl_sale.ship_dt , tbl_buyer.buyer_nm , tbl_buyer.province WHERE tbl_sale.freight > {50}
--? makers with nation and recall count, by year established => SELECT tbl_maker.maker_nm , tbl_maker.nation , tbl_maker.recall_count ORDER tbl_maker.est_year ASC
--? What are the name, burst height and stick of each rocket? Order them by trade price. => SELECT tbl_product.product_nm , tbl_rocket.burst_height_m , tbl_rocket.stick ORDER tbl_product.trade_price ASC
--? Give the storage, name and province of licensed buyers in decreasing order of storage. => SELECT tbl_buyer.storage_kg , tbl_buyer.buyer_nm , tbl_buyer.province WHERE tbl_buyer.licensed TRUE ORDER tbl_buyer.storage_kg DESC
--? qty, line total and sale date for lines over 20 units => SELECT tbl_sale_line.qty , tbl_sale_line.line_total , tbl_sale.sale_dt WHERE tbl_sale_line.qty > {20}
--? duration, colour and trade price of FW-61 => SELECT tbl_product.duration_sec , tbl_product.colour , tbl_product.trade_price WHERE tbl_product.cat_no = {FW-61}
--? Find the average trade and retail price of Italian products. => SELECT AVG tbl_product.trade_price , AVG tbl_product.retail_price WHERE tbl_maker.nation = {Italian}
--? For each maker, what are the shortest, longest and average duration of products retailing above 10? => SELECT tbl_maker.maker_nm , MIN tbl_product.duration_sec , MAX tbl_product.duration_sec , AVG tbl_product.duration_sec WHERE tbl_product.retail_price > {10}
--? biggest qty and line total in 2024 => SELECT MAX tbl_sale_line.qty , MAX tbl_sale_line.line_total WHERE tbl_sale.sale_dt = {2024}
--? Show the total and mean freight for each province, for licensed buyers only. => SELECT tbl_buyer.province , SUM tbl_sale.freight , AVG tbl_sale.freight WHERE tbl_buyer.licensed TRUE
--? highest and lowest burst with a bamboo stick => SELECT MAX tbl_rocket.burst_height_m , MIN tbl_rocket.burst_height_m WHERE tbl_rocket.stick = {bamboo}
--? Per colour, report the maximum duration and shot count. => SELECT tbl_product.colour , MAX tbl_product.duration_sec , MAX tbl_product.shot_count
--? red Italian fireworks lasting at most 20 seconds => SELECT tbl_product.product_nm WHERE tbl_product.colour = {red} AND tbl_maker.nation = {Italian} AND tbl_product.duration_sec <= {20}
--? Which makers were established in 2001 or earlier and are from a nation other than Spain? => SELECT tbl_maker.maker_nm WHERE tbl_maker.est_year <= {2001} AND tbl_maker.nation != {Spain}
--? How many makers date from before 1950 or after 2010? => SELECT COUNT tbl_maker WHERE tbl_maker.est_year < {1950} OR tbl_maker.est_year > {2010}
--? Find the licensed buyers with at least 200 kg of storage, but not in Quebec province. => SELECT tbl_buyer.buyer_nm WHERE tbl_buyer.licensed TRUE AND tbl_buyer.storage_kg >= {200} AND tbl_buyer.province != {Quebec}
--? Ontario sales from 2024 or later that haven't shipped => SELECT tbl_sale.sale_id WHERE tbl_buyer.province = {Ontario} AND tbl_sale.sale_dt >= {2024} AND tbl_sale.ship_dt MISSING
--? Show the Chinese products that are not blue and have a trade price under 20. => SELECT tbl_product.product_nm WHERE tbl_maker.nation = {Chinese} AND tbl_product.colour != {blue} AND tbl_product.trade_price < {20}
--? unlicensed buyers storing more than 50 kg => SELECT tbl_buyer.buyer_nm WHERE tbl_buyer.licensed FALSE AND tbl_buyer.storage_kg > {50}
--? Find the makers with at least 1 recall. => SELECT tbl_maker.maker_nm WHERE tbl_maker.recall_count >= {1}
--? Find the makers with at least 2 products. => SELECT tbl_maker.maker_nm HAVING COUNT tbl_product >= {2}
--? What colour is most common among products with more than 1 shot? => SELECT tbl_product.colour WHERE tbl_product.shot_count > {1} ORDER COUNT tbl_product DESC TOP 1
--? how many products have more than 1 sale line => SELECT COUNT tbl_product HAVING COUNT tbl_sale_line > {1}
--? list the rockets by name => SELECT tbl_product.product_nm WHERE tbl_rocket ORDER tbl_product.product_nm ASC
--? What is the mean retail price of a rocket? => SELECT AVG tbl_product.retail_price WHERE tbl_rocket
--? What is the mean retail price of a product? => SELECT AVG tbl_product.retail_price
--? Which makers make rockets? => SELECT tbl_maker.maker_nm WHERE tbl_rocket
--? How many provinces have we made a sale in? => SELECT COUNT tbl_buyer.province WHERE tbl_sale
--? Show the name and colour of the products that were ever sold. => SELECT tbl_product.product_nm , tbl_product.colour WHERE tbl_sale_line
--? total storage of buyers with some sale => SELECT SUM tbl_buyer.storage_kg WHERE tbl_sale
--? Count the products whose retail price is greater than their trade price. => SELECT COUNT tbl_product WHERE tbl_product.retail_price > tbl_product.trade_price
--? what lasts longer than Dragon Tail => SELECT tbl_product.product_nm WHERE tbl_product.duration_sec > [ SELECT tbl_product.duration_sec WHERE tbl_product.product_nm = {Dragon Tail} ]
--? Find the buyers with more storage than every buyer in Quebec. => SELECT tbl_buyer.buyer_nm WHERE tbl_buyer.storage_kg > [ SELECT MAX tbl_buyer.storage_kg WHERE tbl_buyer.province = {Quebec} ]
--? makers from the same nation as Jade Sky => SELECT tbl_maker.maker_nm WHERE tbl_maker.nation = [ SELECT tbl_maker.nation WHERE tbl_maker.maker_nm = {Jade Sky} ]
--? Which licensed buyers have at least two sales? => SELECT tbl_buyer.buyer_nm WHERE tbl_buyer.licensed TRUE HAVING COUNT tbl_sale >= {two}
--? Show the products with a total quantity above 40 and a summed line total of at least 600. => SELECT tbl_product.product_nm HAVING SUM tbl_sale_line.qty > {40} AND SUM tbl_sale_line.line_total >= {600}
--? List the buyers, except those having 2 or more sales. => SELECT tbl_buyer.buyer_nm EXCEPT SELECT tbl_buyer.buyer_nm HAVING COUNT tbl_sale >= {2}
--? nations with more than 1 maker established after 1980 => SELECT tbl_maker.nation WHERE tbl_maker.est_year > {1980} HAVING COUNT tbl_maker > {1}
--? products shortest to longest => SELECT tbl_product.product_nm ORDER tbl_product.duration_sec ASC
--? Sort the makers by how many products each has, high to low. => SELECT tbl_maker.maker_nm ORDER COUNT tbl_product DESC
--? Give each province and its number of sales, beginning with the smallest number. => SELECT tbl_buyer.province , COUNT tbl_sale ORDER COUNT tbl_sale ASC
--? buyers in reverse alphabetical order => SELECT tbl_buyer.buyer_nm ORDER tbl_buyer.buyer_nm DESC
--? show Bang On's sale lines => SELECT tbl_sale_line.line_id WHERE tbl_buyer.buyer_nm = {Bang On}
--? show sale lines referred by Bang On => SELECT tbl_sale_line.line_id WHERE tbl_sale_line.referred_by = {Bang On}
--? What's Pyro Pals' longest lasting firework? => SELECT tbl_product.product_nm WHERE tbl_buyer.buyer_nm = {Pyro Pals} ORDER tbl_product.duration_sec DESC TOP 1
--? How many units did Sky Party take? => SELECT SUM tbl_sale_line.qty WHERE tbl_buyer.buyer_nm = {Sky Party}
--? who bought FW-33 => SELECT tbl_buyer.buyer_nm WHERE tbl_product.cat_no = {FW-33}
--? Which buyers stock Lucky Crane? => SELECT tbl_buyer.buyer_nm WHERE tbl_maker.maker_nm = {Lucky Crane}
--? when did Vesuvio ship => SELECT tbl_sale.ship_dt WHERE tbl_product.product_nm = {Vesuvio}
--? how high do Nordlicht's go => SELECT tbl_rocket.burst_height_m WHERE tbl_maker.maker_nm = {Nordlicht}
--? Which maker sells the most units? => SELECT tbl_maker.maker_nm ORDER SUM tbl_sale_line.qty DESC TOP 1
--? who spent the least with us => SELECT tbl_buyer.buyer_nm ORDER SUM tbl_sale_line.line_total ASC TOP 1
--? Find the product bought by the greatest number of buyers. => SELECT tbl_product.product_nm ORDER COUNT tbl_buyer DESC TOP 1
--? Which nation supplies the most products? => SELECT tbl_maker.nation ORDER COUNT tbl_product DESC TOP 1
--? How loud is Thunder King? => SELECT ? WHERE tbl_product.product_nm = {Thunder King}
--? When does the licence of Bang On expire? => SELECT ? WHERE tbl_buyer.buyer_nm = {Bang On}
--? What was the reason for Nordlicht's recall? => SELECT ? WHERE tbl_maker.maker_nm = {Nordlicht}
--? Which maker has the most employees? => SELECT tbl_maker.maker_nm ORDER ? DESC TOP 1
