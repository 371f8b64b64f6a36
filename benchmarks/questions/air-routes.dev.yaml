source: files/air-routes-small-latest.graphml
questions:
- text: Tell me the city that BNA serves
  type: one-step
  query: SELECT city FROM nodes WHERE code = 'BNA'
- text: What's the elevation of Denver International Airport?
  type: one-step
  query: SELECT elev FROM nodes WHERE code = 'DEN'
- text: ICAO code for Boston Logan
  type: one-step
  query: SELECT icao FROM nodes WHERE code = 'BOS'
- text: Which cities can I fly to nonstop from SAF?
  type: chain
  query: SELECT b.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code
    = 'SAF'
- text: What regions have flights into Westchester County?
  type: chain
  query: SELECT a.region FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE b.code
    = 'HPN'
- text: Which cities are served by direct flights from the airport in Cedar Rapids?
  type: chain
  query: SELECT b.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.city
    = 'Cedar Rapids'
- text: List the codes of all airports with a route from ELP.
  type: list
  query: SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code
    = 'ELP'
- text: codes of the airports that fly to Long Beach Airport
  type: list
  query: SELECT a.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE b.code
    = 'LGB'
- text: Give me the airport code of every destination from ANC
  type: list
  query: SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code
    = 'ANC'
- text: total number of airports in the data
  type: count
  query: SELECT COUNT(*) FROM nodes WHERE labelV = 'airport'
- text: How many destinations can you reach directly from AUS?
  type: count
  query: SELECT COUNT(DISTINCT b.id) FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'AUS'
- text: number of airports in region US-CA
  type: count
  query: SELECT COUNT(*) FROM nodes WHERE region = 'US-CA'
- text: Is there a direct flight from SEA to JFK?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'SEA' AND b.code = 'JFK'
- text: Can I fly nonstop from Santa Fe to Miami?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.city = 'Santa Fe' AND b.city = 'Miami'
- text: is IAH in Houston
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes WHERE code = 'IAH' AND city = 'Houston'
- text: Codes of airports in US-TX with a route to LAX
  type: two-conditions
  query: SELECT a.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.region
    = 'US-TX' AND b.code = 'LAX'
- text: What are the codes of the airports that both SAF and HNL fly to?
  type: two-conditions
  query: SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code
    = 'SAF' INTERSECT SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'HNL'
- text: Which airport codes in US-FL have 4 runways?
  type: two-conditions
  query: SELECT code FROM nodes WHERE region = 'US-FL' AND runways = 4
- text: What is the code of the highest airport?
  type: extreme
  query: SELECT code FROM nodes WHERE elev = (SELECT MAX(elev) FROM nodes)
- text: Which city has the airport with the longest runway?
  type: extreme
  query: SELECT city FROM nodes WHERE longest = (SELECT MAX(longest) FROM nodes)
- text: code of the airport with the fewest runways
  type: extreme
  query: SELECT code FROM nodes WHERE runways = (SELECT MIN(runways) FROM nodes)
- text: Codes of airports with more than 5 runways
  type: comparison
  query: SELECT code FROM nodes WHERE runways > 5
- text: Which cities have an airport at an elevation below 10 feet?
  type: comparison
  query: SELECT city FROM nodes WHERE elev < 10
- text: How many airports have a longest runway over 13000 feet?
  type: comparison
  query: SELECT COUNT(*) FROM nodes WHERE longest > 13000
- text: codes for the airports in the city of Houston
  type: kind
  query: SELECT code FROM nodes WHERE city = 'Houston'
- text: Which cities have airports in region US-AZ?
  type: kind
  query: SELECT city FROM nodes WHERE region = 'US-AZ'
- text: Show the codes of airports with exactly 2 runways.
  type: kind
  query: SELECT code FROM nodes WHERE runways = 2
- text: how many runways does ord have
  type: name
  query: SELECT runways FROM nodes WHERE code = 'ORD'
- text: What is Dulles's latitude?
  type: name
  query: SELECT lat FROM nodes WHERE code = 'IAD'
- text: airport code for Philadelpia International
  type: name
  query: SELECT code FROM nodes WHERE code = 'PHL'
- text: How many runways does Heathrow have?
  type: unknown-name
- text: Where can I fly from NRT?
  type: unknown-name
- text: What is the elevation of Schiphol?
  type: unknown-name
- text: Which airlines fly from ATL to DFW?
  type: unknown-relation
- text: How many passengers does LAX handle a year?
  type: unknown-relation
- text: cheapest fare from BOS to MIA
  type: unknown-relation
- text: How do I renew my passport?
  type: off-topic
- text: What is the boiling point of water?
  type: off-topic
- text: What town is HPN in?
  type: one-step
  query: SELECT city FROM nodes WHERE code = 'HPN'
- text: How high above sea level is TUS?
  type: one-step
  query: SELECT elev FROM nodes WHERE code = 'TUS'
- text: length of the longest runway at Tampa International Airport
  type: one-step
  query: SELECT longest FROM nodes WHERE code = 'TPA'
- text: Which country is SJU in?
  type: one-step
  query: SELECT country FROM nodes WHERE code = 'SJU'
- text: How far is the flight from AUS to SEA?
  type: one-step
  query: SELECT r.dist FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code =
    'AUS' AND b.code = 'SEA'
- text: What cities can you get to from Long Beach without changing planes?
  type: chain
  query: SELECT DISTINCT b.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    a.code = 'LGB'
- text: ICAO codes of the airports with flights into Santa Fe
  type: chain
  query: SELECT a.icao FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE b.code =
    'SAF'
- text: Which regions can I reach on a direct flight out of Anchorage?
  type: chain
  query: SELECT DISTINCT b.region FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    a.code = 'ANC'
- text: Which cities have nonstop service to the airport whose ICAO code is KTUS?
  type: chain
  query: SELECT DISTINCT a.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    b.icao = 'KTUS'
- text: Which countries can I end up in after exactly two flights from SAF?
  type: chain
  query: SELECT DISTINCT c.country FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target JOIN
    edges s ON s.source = b.id JOIN nodes c ON c.id = s.target WHERE a.code = 'SAF'
- text: airport codes i can fly to direct from PBI
  type: list
  query: SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code =
    'PBI'
- text: Which airports send flights to HNL? Codes, please.
  type: list
  query: SELECT a.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE b.code =
    'HNL'
- text: Which cities in US-CA have a nonstop to Honolulu?
  type: two-conditions
  query: SELECT DISTINCT a.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    a.region = 'US-CA' AND b.code = 'HNL'
- text: codes of the 3-runway airports in US-TX
  type: two-conditions
  query: SELECT code FROM nodes WHERE region = 'US-TX' AND runways = 3
- text: I'm going from CID to SAF with one stop. What are the codes of the airports where I could connect?
  type: two-conditions
  query: SELECT b.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target JOIN edges s ON
    s.source = b.id JOIN nodes c ON c.id = s.target WHERE a.code = 'CID' AND c.code = 'SAF'
- text: How many airports have flights arriving at LGA?
  type: count
  query: SELECT COUNT(DISTINCT a.id) FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE b.code = 'LGA'
- text: how many airports does the city of New York have
  type: count
  query: SELECT COUNT(*) FROM nodes WHERE city = 'New York'
- text: How many places can I fly to nonstop from OAK?
  type: count
  query: SELECT COUNT(DISTINCT b.id) FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'OAK'
- text: number of airports with four runways
  type: count
  query: SELECT COUNT(*) FROM nodes WHERE runways = 4
- text: Can you get from Boston to Denver without a layover?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'BOS' AND b.code = 'DEN'
- text: any direct flights ANC to PBI?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code = 'ANC' AND b.code = 'PBI'
- text: Does DTW have more than 4 runways?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes WHERE code = 'DTW' AND runways > 4
- text: Is MCO the airport for Miami?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM nodes WHERE code = 'MCO' AND city = 'Miami'
- text: Which city has the lowest-lying airport?
  type: extreme
  query: SELECT city FROM nodes WHERE elev = (SELECT MIN(elev) FROM nodes)
- text: code of the northernmost airport
  type: extreme
  query: SELECT code FROM nodes WHERE lat = (SELECT MAX(lat) FROM nodes)
- text: Which airports have the most runways? Just the codes.
  type: extreme
  query: SELECT code FROM nodes WHERE runways = (SELECT MAX(runways) FROM nodes)
- text: What's the farthest city I can fly to nonstop from Nashville?
  type: extreme
  query: SELECT b.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code =
    'BNA' AND r.dist = (SELECT MAX(dist) FROM edges WHERE source = a.id)
- text: cities whose airport sits higher than 2000 feet
  type: comparison
  query: SELECT DISTINCT city FROM nodes WHERE elev > 2000
- text: Give me the codes of airports where the longest runway is under 8000 ft
  type: comparison
  query: SELECT code FROM nodes WHERE longest < 8000
- text: Which is higher up, ELP or TUS?
  type: comparison
  query: SELECT code FROM nodes WHERE code IN ('ELP', 'TUS') AND elev = (SELECT MAX(elev) FROM nodes WHERE code IN
    ('ELP', 'TUS'))
- text: Which cities are less than 500 miles from ATL by direct flight?
  type: comparison
  query: SELECT DISTINCT b.city FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    a.code = 'ATL' AND r.dist < 500
- text: What cities in US-FL have an airport?
  type: kind
  query: SELECT DISTINCT city FROM nodes WHERE region = 'US-FL'
- text: code of the airport with just one runway
  type: kind
  query: SELECT code FROM nodes WHERE runways = 1
- text: o'hare altitude
  type: name
  query: SELECT elev FROM nodes WHERE code = 'ORD'
- text: How many runways are there at Sky Harbor?
  type: name
  query: SELECT runways FROM nodes WHERE code = 'PHX'
- text: whats the icao code for Nashvile International
  type: name
  query: SELECT icao FROM nodes WHERE code = 'BNA'
- text: latitude and longitude of SFO
  type: analytic
  query: SELECT lat, lon FROM nodes WHERE code = 'SFO'
- text: Show the code, city and elevation of every airport in US-TX
  type: analytic
  query: SELECT code, city, elev FROM nodes WHERE region = 'US-TX'
- text: For each flight out of SAF, give the destination's code and the distance.
  type: analytic
  query: SELECT b.code, r.dist FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE
    a.code = 'SAF'
- text: How many runways do the airports in US-CA have altogether?
  type: analytic
  query: SELECT SUM(runways) FROM nodes WHERE region = 'US-CA'
- text: average height above sea level of the airports in US-FL
  type: analytic
  query: SELECT AVG(elev) FROM nodes WHERE region = 'US-FL'
- text: What's the mean distance of the routes leaving HNL?
  type: analytic
  query: SELECT AVG(r.dist) FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE a.code
    = 'HNL'
- text: How many airports are there in each region?
  type: analytic
  query: SELECT region, COUNT(*) FROM nodes WHERE labelV = 'airport' GROUP BY region
- text: total runways per country
  type: analytic
  query: SELECT country, SUM(runways) FROM nodes WHERE labelV = 'airport' GROUP BY country
- text: Sort the US-NY airport codes by elevation, lowest first
  type: analytic
  query: SELECT code FROM nodes WHERE region = 'US-NY' ORDER BY elev
- text: top 3 highest airports, code and elevation
  type: analytic
  query: SELECT code, elev FROM nodes WHERE labelV = 'airport' ORDER BY elev DESC LIMIT 3
- text: What are the codes of the airports with the most outgoing routes?
  type: analytic
  query: WITH t AS (SELECT a.code, COUNT(*) n FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id =
    r.target GROUP BY a.id) SELECT code FROM t WHERE n = (SELECT MAX(n) FROM t)
- text: Which region has the most airports?
  type: analytic
  query: WITH t AS (SELECT region, COUNT(*) n FROM nodes WHERE labelV = 'airport' GROUP BY region) SELECT region FROM
    t WHERE n = (SELECT MAX(n) FROM t)
- text: Codes of the airports in US-CA that don't have a direct flight to BOS
  type: analytic
  query: SELECT code FROM nodes WHERE region = 'US-CA' AND id NOT IN (SELECT a.id FROM nodes a JOIN edges r ON r.source
    = a.id JOIN nodes b ON b.id = r.target WHERE b.code = 'BOS')
- text: Which cities have an airport whose country is not US?
  type: analytic
  query: SELECT city FROM nodes WHERE country <> 'US'
- text: How many airports can be reached nonstop from either SAF or CID?
  type: analytic
  query: SELECT COUNT(DISTINCT b.id) FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target
    WHERE a.code IN ('SAF', 'CID')
- text: Do all the airports in US-FL have a nonstop to Atlanta?
  type: analytic
  query: SELECT IIF(COUNT(*), 'no', 'yes') FROM nodes WHERE region = 'US-FL' AND id NOT IN (SELECT a.id FROM nodes
    a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target WHERE b.code = 'ATL')
- text: codes of airports with fewer than 15 destinations
  type: analytic
  query: SELECT a.code FROM nodes a JOIN edges r ON r.source = a.id JOIN nodes b ON b.id = r.target GROUP BY a.id
    HAVING COUNT(DISTINCT b.id) < 15
- text: Which cities have an airport between 500 and 1000 feet above sea level?
  type: analytic
  query: SELECT DISTINCT city FROM nodes WHERE elev BETWEEN 500 AND 1000
- text: How high up is Charles de Gaulle airport?
  type: unknown-name
- text: direct flights from Toronto
  type: unknown-name
- text: How many gates does DFW have?
  type: unknown-relation
- text: What time does the first flight leave SEA for SFO?
  type: unknown-relation
- text: when was Boston Logan opened
  type: unknown-relation
- text: What's a good recipe for banana bread?
  type: off-topic
