source: files/Chinook_Sqlite.sqlite.gz
questions:
- text: Which album is Black Hole Sun on?
  type: one-step
  query: SELECT Title FROM Track JOIN Album USING (AlbumId) WHERE Name = 'Black Hole Sun'
- text: What is Michael Mitchell's job?
  type: one-step
  query: SELECT Title FROM Employee WHERE LastName = 'Mitchell'
- text: Who is the support rep for Camille Bernard?
  type: one-step
  query: SELECT e.FirstName || ' ' || e.LastName FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId
    WHERE c.LastName = 'Bernard'
- text: date of invoice 215
  type: one-step
  query: SELECT InvoiceDate FROM Invoice WHERE InvoiceId = 215
- text: How long is Bohemian Rhapsody?
  type: one-step
  query: SELECT Milliseconds FROM Track WHERE Name = 'Bohemian Rhapsody'
- text: Tell me the genre of Garota De Ipanema.
  type: one-step
  query: SELECT Genre.Name FROM Track JOIN Genre USING (GenreId) WHERE Track.Name = 'Garota De Ipanema'
- text: What kind of music is on the album Supernatural?
  type: chain
  query: SELECT Genre.Name FROM Track JOIN Album USING (AlbumId) JOIN Genre USING (GenreId) WHERE Title = 'Supernatural'
- text: Which customers have bought tracks from Big Ones?
  type: chain
  query: SELECT FirstName || ' ' || LastName FROM Customer JOIN Invoice USING (CustomerId) JOIN InvoiceLine USING
    (InvoiceId) JOIN Track USING (TrackId) JOIN Album USING (AlbumId) WHERE Title = 'Big Ones'
- text: Which artists have Jazz tracks?
  type: chain
  query: SELECT Artist.Name FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) JOIN Genre USING
    (GenreId) WHERE Genre.Name = 'Jazz'
- text: Which employee looks after the customer on invoice 12?
  type: chain
  query: SELECT e.FirstName || ' ' || e.LastName FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId
    JOIN Invoice USING (CustomerId) WHERE InvoiceId = 12
- text: playlists that feature Miles Davis
  type: chain
  query: SELECT Playlist.Name FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) JOIN PlaylistTrack
    USING (TrackId) JOIN Playlist USING (PlaylistId) WHERE Artist.Name = 'Miles Davis'
- text: What genres has Puja Srivastava purchased?
  type: chain
  query: SELECT Genre.Name FROM Customer JOIN Invoice USING (CustomerId) JOIN InvoiceLine USING (InvoiceId) JOIN
    Track USING (TrackId) JOIN Genre USING (GenreId) WHERE LastName = 'Srivastava'
- text: Which playlists include Black Dog?
  type: list
  query: SELECT Playlist.Name FROM Track JOIN PlaylistTrack USING (TrackId) JOIN Playlist USING (PlaylistId) WHERE
    Track.Name = 'Black Dog'
- text: What tracks were sold on invoice 5?
  type: list
  query: SELECT Name FROM Invoice JOIN InvoiceLine USING (InvoiceId) JOIN Track USING (TrackId) WHERE InvoiceId
    = 5
- text: Give me every song we have from Def Leppard
  type: list
  query: SELECT Track.Name FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE Artist.Name
    = 'Def Leppard'
- text: Name everyone who reports to Nancy Edwards.
  type: list
  query: SELECT e.FirstName || ' ' || e.LastName FROM Employee e JOIN Employee m ON m.EmployeeId = e.ReportsTo WHERE
    m.LastName = 'Edwards'
- text: What's in the Brazilian Music playlist?
  type: list
  query: SELECT Track.Name FROM Track JOIN PlaylistTrack USING (TrackId) JOIN Playlist USING (PlaylistId) WHERE
    Playlist.Name = 'Brazilian Music'
- text: Margaret Park's customers
  type: list
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId
    WHERE e.LastName = 'Park'
- text: How many artists are in the catalogue?
  type: count
  query: SELECT COUNT(*) FROM Artist
- text: How many invoices does Leonie Köhler have?
  type: count
  query: SELECT COUNT(*) FROM Customer JOIN Invoice USING (CustomerId) WHERE LastName = 'Köhler'
- text: How many tracks by U2 are there?
  type: count
  query: SELECT COUNT(*) FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE Artist.Name =
    'U2'
- text: number of clients in the USA
  type: count
  query: SELECT COUNT(*) FROM Customer WHERE Country = 'USA'
- text: How many songs does the playlist Classical 101 - Deep Cuts hold?
  type: count
  query: SELECT COUNT(*) FROM Track JOIN PlaylistTrack USING (TrackId) JOIN Playlist USING (PlaylistId) WHERE Playlist.Name
    = 'Classical 101 - Deep Cuts'
- text: Count the invoices billed to Germany.
  type: count
  query: SELECT COUNT(*) FROM Invoice WHERE BillingCountry = 'Germany'
- text: Is Welcome to the Jungle on Appetite for Destruction?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Track JOIN Album USING (AlbumId) WHERE Name = 'Welcome to the Jungle'
    AND Title = 'Appetite for Destruction'
- text: Do we have any customers in Chile?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer WHERE Country = 'Chile'
- text: Does Frank Harris work for Google Inc.?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer WHERE LastName = 'Harris' AND Company = 'Google Inc.'
- text: Does Metallica have any Latin tracks?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) JOIN
    Genre USING (GenreId) WHERE Artist.Name = 'Metallica' AND Genre.Name = 'Latin'
- text: Is Steve Johnson the rep for Daan Peeters?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId WHERE
    c.LastName = 'Peeters' AND e.LastName = 'Johnson'
- text: was invoice 1 billed to Paris
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Invoice WHERE InvoiceId = 1 AND BillingCity = 'Paris'
- text: Which Metal tracks are on the Heavy Metal Classic playlist?
  type: two-conditions
  query: SELECT Track.Name FROM Track JOIN Genre USING (GenreId) JOIN PlaylistTrack USING (TrackId) JOIN Playlist
    USING (PlaylistId) WHERE Genre.Name = 'Metal' AND Playlist.Name = 'Heavy Metal Classic'
- text: Queen songs composed by Roger Taylor
  type: two-conditions
  query: SELECT Track.Name FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE Artist.Name
    = 'Queen' AND Composer = 'Roger Taylor'
- text: Invoices billed to Canada with a total above 10
  type: two-conditions
  query: SELECT 'invoice ' || InvoiceId FROM Invoice WHERE BillingCountry = 'Canada' AND Total > 10
- text: Which Classical tracks come as a Purchased AAC audio file?
  type: two-conditions
  query: SELECT Track.Name FROM Track JOIN Genre USING (GenreId) JOIN MediaType USING (MediaTypeId) WHERE Genre.Name
    = 'Classical' AND MediaType.Name = 'Purchased AAC audio file'
- text: What Led Zeppelin tracks has Phil Hughes bought?
  type: two-conditions
  query: SELECT Track.Name FROM Customer JOIN Invoice USING (CustomerId) JOIN InvoiceLine USING (InvoiceId) JOIN
    Track USING (TrackId) JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE LastName = 'Hughes' AND
    Artist.Name = 'Led Zeppelin'
- text: Who lives in Berlin and is supported by Steve Johnson?
  type: two-conditions
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c JOIN Employee e ON e.EmployeeId = c.SupportRepId
    WHERE c.City = 'Berlin' AND e.LastName = 'Johnson'
- text: Which track has the biggest file size?
  type: extreme
  query: SELECT Name FROM Track WHERE Bytes = (SELECT MAX(Bytes) FROM Track)
- text: What's Santana's longest song?
  type: extreme
  query: SELECT Track.Name FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE Artist.Name
    = 'Santana' AND Milliseconds = (SELECT MAX(Milliseconds) FROM Track JOIN Album USING (AlbumId) JOIN Artist USING
    (ArtistId) WHERE Artist.Name = 'Santana')
- text: most recently hired employee
  type: extreme
  query: SELECT FirstName || ' ' || LastName FROM Employee WHERE HireDate = (SELECT MAX(HireDate) FROM Employee)
- text: Find the first invoice of Enrique Muñoz
  type: extreme
  query: SELECT 'invoice ' || InvoiceId FROM Customer JOIN Invoice USING (CustomerId) WHERE LastName = 'Muñoz' AND
    InvoiceDate = (SELECT MIN(InvoiceDate) FROM Customer JOIN Invoice USING (CustomerId) WHERE LastName = 'Muñoz')
- text: Of all the Blues tracks, which is the shortest?
  type: extreme
  query: SELECT Track.Name FROM Track JOIN Genre USING (GenreId) WHERE Genre.Name = 'Blues' AND Milliseconds = (SELECT
    MIN(Milliseconds) FROM Track JOIN Genre USING (GenreId) WHERE Genre.Name = 'Blues')
- text: largest invoice billed to France
  type: extreme
  query: SELECT 'invoice ' || InvoiceId FROM Invoice WHERE BillingCountry = 'France' AND Total = (SELECT MAX(Total)
    FROM Invoice WHERE BillingCountry = 'France')
- text: tracks bigger than 600000000 bytes
  type: comparison
  query: SELECT Name FROM Track WHERE Bytes > 600000000
- text: Who on the staff was born before 1960?
  type: comparison
  query: SELECT FirstName || ' ' || LastName FROM Employee WHERE BirthDate < '1960-01-01'
- text: How many tracks cost more than 0.99?
  type: comparison
  query: SELECT COUNT(*) FROM Track WHERE UnitPrice > 0.99
- text: What invoices have been issued since December 1, 2025?
  type: comparison
  query: SELECT 'invoice ' || InvoiceId FROM Invoice WHERE InvoiceDate >= '2025-12-01'
- text: Which songs on Powerslave last over 400000 ms?
  type: comparison
  query: SELECT Name FROM Track JOIN Album USING (AlbumId) WHERE Title = 'Powerslave' AND Milliseconds > 400000
- text: How many invoices came to less than $1?
  type: comparison
  query: SELECT COUNT(*) FROM Invoice WHERE Total < 1
- text: Which of our buyers live in Prague?
  type: kind
  query: SELECT FirstName || ' ' || LastName FROM Customer WHERE City = 'Prague'
- text: Lethbridge employees
  type: kind
  query: SELECT FirstName || ' ' || LastName FROM Employee WHERE City = 'Lethbridge'
- text: tracks composed by Jimi Hendrix
  type: kind
  query: SELECT Name FROM Track WHERE Composer = 'Jimi Hendrix'
- text: Show customers in the state of CA
  type: kind
  query: SELECT FirstName || ' ' || LastName FROM Customer WHERE State = 'CA'
- text: invoices with a total of 18.86
  type: kind
  query: SELECT 'invoice ' || InvoiceId FROM Invoice WHERE Total = 18.86
- text: Which songs are in the AAC audio file format?
  type: kind
  query: SELECT Track.Name FROM Track JOIN MediaType USING (MediaTypeId) WHERE MediaType.Name = 'AAC audio file'
- text: which country is francois tremblay from
  type: name
  query: SELECT Country FROM Customer WHERE LastName = 'Tremblay'
- text: When was Callahan hired?
  type: name
  query: SELECT HireDate FROM Employee WHERE LastName = 'Callahan'
- text: how many songs do we have by acdc
  type: name
  query: SELECT COUNT(*) FROM Track JOIN Album USING (AlbumId) JOIN Artist USING (ArtistId) WHERE Artist.Name =
    'AC/DC'
- text: What is Wojcik's postal code?
  type: name
  query: SELECT PostalCode FROM Customer WHERE LastName = 'Wójcik'
- text: What genre is the album Ride The Lightening?
  type: name
  query: SELECT Genre.Name FROM Track JOIN Album USING (AlbumId) JOIN Genre USING (GenreId) WHERE Title = 'Ride
    The Lightning'
- text: What city is customer 17 in?
  type: name
  query: SELECT City FROM Customer WHERE CustomerId = 17
- text: Who sings Despacito?
  type: unknown-name
- text: List the songs on Sunflower Motel Sessions
  type: unknown-name
- text: Who was invoice 9000 made out to?
  type: unknown-name
- text: Who is Bartholomew Finch's support rep?
  type: unknown-name
- text: songs in the Polka genre
  type: unknown-name
- text: Which record label is Audioslave signed to?
  type: unknown-relation
- text: lyrics of Black Dog
  type: unknown-relation
- text: When is Eduardo Martins's birthday?
  type: unknown-relation
- text: Who is the drummer in Green Day?
  type: unknown-relation
- text: Which payment method was used for invoice 40?
  type: unknown-relation
- text: How tall is Mount Everest?
  type: off-topic
- text: Translate good morning into Spanish
  type: off-topic
- text: what's the bitcoin price today
  type: off-topic
- text: Can you fix my printer?
  type: off-topic
- text: hello there
  type: off-topic
- text: What do all the invoices billed to Canada add up to?
  type: analytic
  query: SELECT SUM(Total) FROM Invoice WHERE BillingCountry = 'Canada'
- text: How much revenue has Iron Maiden brought in?
  type: analytic
  query: SELECT SUM(l.UnitPrice * Quantity) FROM InvoiceLine l JOIN Track USING (TrackId) JOIN Album USING (AlbumId)
    JOIN Artist USING (ArtistId) WHERE Artist.Name = 'Iron Maiden'
- text: total size in bytes of the Grunge playlist
  type: analytic
  query: SELECT SUM(Bytes) FROM Track JOIN PlaylistTrack USING (TrackId) JOIN Playlist USING (PlaylistId) WHERE
    Playlist.Name = 'Grunge'
- text: What does a track cost on average?
  type: analytic
  query: SELECT AVG(UnitPrice) FROM Track
- text: average invoice for Frank Harris
  type: analytic
  query: SELECT AVG(Total) FROM Invoice JOIN Customer USING (CustomerId) WHERE FirstName = 'Frank' AND LastName
    = 'Harris'
- text: How many different countries do our customers come from?
  type: analytic
  query: SELECT COUNT(DISTINCT Country) FROM Customer
- text: How many customers does each support rep have?
  type: analytic
  query: SELECT e.FirstName || ' ' || e.LastName, COUNT(*) FROM Customer JOIN Employee e ON EmployeeId = SupportRepId
    GROUP BY EmployeeId
- text: sales by year
  type: analytic
  query: SELECT CAST(substr(InvoiceDate, 1, 4) AS INTEGER), SUM(Total) FROM Invoice GROUP BY 1
- text: Give me a headcount by job title
  type: analytic
  query: SELECT Title, COUNT(*) FROM Employee GROUP BY Title
- text: Break down U2's tracks by genre
  type: analytic
  query: SELECT Genre.Name, COUNT(*) FROM Track JOIN Genre USING (GenreId) JOIN Album USING (AlbumId) JOIN Artist
    USING (ArtistId) WHERE Artist.Name = 'U2' GROUP BY GenreId
- text: Queen albums sorted by title
  type: analytic
  query: SELECT Title FROM Album JOIN Artist USING (ArtistId) WHERE Name = 'Queen' ORDER BY Title
- text: Show the dates and totals of Daan Peeters's invoices, newest first
  type: analytic
  query: SELECT InvoiceDate, Total FROM Invoice JOIN Customer USING (CustomerId) WHERE LastName = 'Peeters' ORDER
    BY InvoiceDate DESC
- text: the five longest Reggae songs
  type: analytic
  query: SELECT Track.Name FROM Track JOIN Genre USING (GenreId) WHERE Genre.Name = 'Reggae' ORDER BY Milliseconds
    DESC LIMIT 5
- text: What are our top 3 best-selling artists?
  type: analytic
  query: SELECT Artist.Name FROM InvoiceLine JOIN Track USING (TrackId) JOIN Album USING (AlbumId) JOIN Artist USING
    (ArtistId) GROUP BY ArtistId ORDER BY SUM(Quantity) DESC LIMIT 3
- text: Which album has the most songs on it?
  type: analytic
  query: SELECT Title FROM Album JOIN Track USING (AlbumId) GROUP BY AlbumId ORDER BY COUNT(*) DESC LIMIT 1
- text: Which employee's customers have spent the most?
  type: analytic
  query: SELECT e.FirstName || ' ' || e.LastName FROM Invoice JOIN Customer USING (CustomerId) JOIN Employee e ON
    EmployeeId = SupportRepId GROUP BY EmployeeId ORDER BY SUM(Total) DESC LIMIT 1
- text: which city have we billed the most money to
  type: analytic
  query: SELECT BillingCity FROM Invoice GROUP BY BillingCity ORDER BY SUM(Total) DESC LIMIT 1
- text: Which genre has the longest tracks on average?
  type: analytic
  query: SELECT Genre.Name FROM Track JOIN Genre USING (GenreId) GROUP BY GenreId ORDER BY AVG(Milliseconds) DESC
    LIMIT 1
- text: song names and composers on Let There Be Rock
  type: analytic
  query: SELECT Name, Composer FROM Track JOIN Album USING (AlbumId) WHERE Title = 'Let There Be Rock'
- text: What are Jane Peacock's phone number and email?
  type: analytic
  query: SELECT Phone, Email FROM Employee WHERE LastName = 'Peacock'
- text: Which playlists are empty?
  type: analytic
  query: SELECT Name FROM Playlist WHERE PlaylistId NOT IN (SELECT PlaylistId FROM PlaylistTrack)
- text: customers who have never bought a Jazz track
  type: analytic
  query: SELECT FirstName || ' ' || LastName FROM Customer WHERE CustomerId NOT IN (SELECT CustomerId FROM Invoice
    JOIN InvoiceLine USING (InvoiceId) JOIN Track USING (TrackId) JOIN Genre USING (GenreId) WHERE Genre.Name =
    'Jazz')
- text: How many tracks aren't Rock?
  type: analytic
  query: SELECT COUNT(*) FROM Track JOIN Genre USING (GenreId) WHERE Genre.Name != 'Rock'
- text: albums by Nirvana or Foo Fighters
  type: analytic
  query: SELECT Title FROM Album JOIN Artist USING (ArtistId) WHERE Name IN ('Nirvana', 'Foo Fighters')
- text: Which customers have a company on file?
  type: analytic
  query: SELECT FirstName || ' ' || LastName FROM Customer WHERE Company IS NOT NULL
- text: Who on the staff has no manager?
  type: analytic
  query: SELECT FirstName || ' ' || LastName FROM Employee WHERE ReportsTo IS NULL
- text: artists that have nothing but Latin tracks
  type: analytic
  query: SELECT Artist.Name FROM Artist JOIN Album USING (ArtistId) JOIN Track USING (AlbumId) JOIN Genre USING
    (GenreId) GROUP BY ArtistId HAVING MIN(Genre.Name = 'Latin')
- text: Which countries have at least 5 customers?
  type: analytic
  query: SELECT Country FROM Customer GROUP BY Country HAVING COUNT(*) >= 5
- text: How many invoices did we issue between 1 March 2022 and 30 June 2022?
  type: analytic
  query: SELECT COUNT(*) FROM Invoice WHERE date(InvoiceDate) BETWEEN '2022-03-01' AND '2022-06-30'
- text: Which artists have both Rock and Metal songs?
  type: analytic
  query: SELECT Artist.Name FROM Artist JOIN Album USING (ArtistId) JOIN Track USING (AlbumId) JOIN Genre USING
    (GenreId) GROUP BY ArtistId HAVING MAX(Genre.Name = 'Rock') AND MAX(Genre.Name = 'Metal')
- text: Who is Laura Callahan's boss?
  type: one-step
  query: SELECT m.FirstName || ' ' || m.LastName FROM Employee e JOIN Employee m ON e.ReportsTo = m.EmployeeId WHERE
    e.LastName = 'Callahan'
- text: how much did invoice 88 come to
  type: one-step
  query: SELECT i.Total FROM Invoice i WHERE i.InvoiceId = 88
- text: Which band made Voodoo Lounge?
  type: one-step
  query: SELECT ar.Name FROM Album al JOIN Artist ar ON al.ArtistId = ar.ArtistId WHERE al.Title = 'Voodoo Lounge'
- text: Tim Goyer's employer
  type: one-step
  query: SELECT c.Company FROM Customer c WHERE c.LastName = 'Goyer'
- text: Who wrote the song Jailbait?
  type: one-step
  query: SELECT t.Composer FROM Track t WHERE t.Name = 'Jailbait'
- text: I need a number to ring Martha Silk on
  type: one-step
  query: SELECT c.Phone FROM Customer c WHERE c.LastName = 'Silk'
- text: What's Robert King's date of birth?
  type: one-step
  query: SELECT e.BirthDate FROM Employee e WHERE e.LastName = 'King'
- text: file format of Loving The Alien
  type: one-step
  query: SELECT mt.Name FROM Track t JOIN MediaType mt ON t.MediaTypeId = mt.MediaTypeId WHERE t.Name = 'Loving The
    Alien'
- text: Who performs Bad Apples?
  type: chain
  query: SELECT DISTINCT ar.Name FROM Track t JOIN Album al ON t.AlbumId = al.AlbumId JOIN Artist ar ON al.ArtistId
    = ar.ArtistId WHERE t.Name = 'Bad Apples'
- text: what styles of music do Faith No More play
  type: chain
  query: SELECT DISTINCT g.Name FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId
    = al.AlbumId JOIN Genre g ON t.GenreId = g.GenreId WHERE ar.Name = 'Faith No More'
- text: Who manages Victor Stevens's support rep?
  type: chain
  query: SELECT DISTINCT m.FirstName || ' ' || m.LastName FROM Customer c JOIN Employee e ON c.SupportRepId = e.EmployeeId
    JOIN Employee m ON e.ReportsTo = m.EmployeeId WHERE c.LastName = 'Stevens'
- text: Which albums did the songs on invoice 60 come from?
  type: chain
  query: SELECT DISTINCT al.Title FROM InvoiceLine l JOIN Track t ON l.TrackId = t.TrackId JOIN Album al ON t.AlbumId
    = al.AlbumId WHERE l.InvoiceId = 60
- text: Which artists has Astrid Gruber bought music by?
  type: chain
  query: SELECT DISTINCT ar.Name FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId JOIN InvoiceLine l
    ON l.InvoiceId = i.InvoiceId JOIN Track t ON l.TrackId = t.TrackId JOIN Album al ON t.AlbumId = al.AlbumId JOIN
    Artist ar ON al.ArtistId = ar.ArtistId WHERE c.LastName = 'Gruber'
- text: Which countries have Reggae tracks been billed to?
  type: chain
  query: SELECT DISTINCT i.BillingCountry FROM Genre g JOIN Track t ON t.GenreId = g.GenreId JOIN InvoiceLine l ON
    l.TrackId = t.TrackId JOIN Invoice i ON l.InvoiceId = i.InvoiceId WHERE g.Name = 'Reggae'
- text: email of the person who was billed on invoice 301
  type: chain
  query: SELECT DISTINCT c.Email FROM Invoice i JOIN Customer c ON i.CustomerId = c.CustomerId WHERE i.InvoiceId =
    301
- text: What playlists have something from Nevermind on them?
  type: chain
  query: SELECT DISTINCT p.Name FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId JOIN PlaylistTrack pt ON pt.TrackId
    = t.TrackId JOIN Playlist p ON pt.PlaylistId = p.PlaylistId WHERE al.Title = 'Nevermind'
- text: who has purchased anything by The Police
  type: chain
  query: SELECT DISTINCT c.FirstName || ' ' || c.LastName FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId
    JOIN Track t ON t.AlbumId = al.AlbumId JOIN InvoiceLine l ON l.TrackId = t.TrackId JOIN Invoice i ON l.InvoiceId
    = i.InvoiceId JOIN Customer c ON i.CustomerId = c.CustomerId WHERE ar.Name = 'The Police'
- text: In what formats do we have Ozzy Osbourne's music?
  type: chain
  query: SELECT DISTINCT mt.Name FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId
    = al.AlbumId JOIN MediaType mt ON t.MediaTypeId = mt.MediaTypeId WHERE ar.Name = 'Ozzy Osbourne'
- text: Which reps look after customers in Portugal?
  type: chain
  query: SELECT DISTINCT e.FirstName || ' ' || e.LastName FROM Customer c JOIN Employee e ON c.SupportRepId = e.EmployeeId
    WHERE c.Country = 'Portugal'
- text: Show me Pearl Jam's records
  type: list
  query: SELECT al.Title FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId WHERE ar.Name = 'Pearl Jam'
- text: tracklist for Angel Dust
  type: list
  query: SELECT t.Name FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Angel Dust'
- text: What file formats are there?
  type: list
  query: SELECT mt.Name FROM MediaType mt
- text: Pull up Kathy Chase's invoices
  type: list
  query: SELECT 'invoice ' || i.InvoiceId FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE c.LastName
    = 'Chase'
- text: Who are Andrew Adams's direct reports?
  type: list
  query: SELECT e.FirstName || ' ' || e.LastName FROM Employee e JOIN Employee m ON e.ReportsTo = m.EmployeeId WHERE
    m.LastName = 'Adams'
- text: all the bossa nova songs please
  type: list
  query: SELECT t.Name FROM Genre g JOIN Track t ON t.GenreId = g.GenreId WHERE g.Name = 'Bossa Nova'
- text: Which songs has Joakim Johansson bought?
  type: list
  query: SELECT t.Name FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId JOIN InvoiceLine l ON l.InvoiceId
    = i.InvoiceId JOIN Track t ON l.TrackId = t.TrackId WHERE c.LastName = 'Johansson'
- text: Who are our clients in Brazil?
  type: kind
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c WHERE c.Country = 'Brazil'
- text: Which employees have the title IT Staff?
  type: kind
  query: SELECT e.FirstName || ' ' || e.LastName FROM Employee e WHERE e.Title = 'IT Staff'
- text: invoices billed to Oslo
  type: kind
  query: SELECT 'invoice ' || i.InvoiceId FROM Invoice i WHERE i.BillingCity = 'Oslo'
- text: Which of our customers works at Telus?
  type: kind
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c WHERE c.Company = 'Telus'
- text: customers in the state of FL
  type: kind
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c WHERE c.State = 'FL'
- text: Which invoices are dated 6 January 2021?
  type: kind
  query: SELECT 'invoice ' || i.InvoiceId FROM Invoice i WHERE DATE(i.InvoiceDate) = '2021-01-06'
- text: Eric Clapton tracks filed under Latin
  type: two-conditions
  query: SELECT DISTINCT t.Name FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId
    = al.AlbumId JOIN Genre g ON t.GenreId = g.GenreId WHERE ar.Name = 'Eric Clapton' AND g.Name = 'Latin'
- text: Which Pearl Jam songs made it onto the Grunge playlist?
  type: two-conditions
  query: SELECT DISTINCT t.Name FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId
    = al.AlbumId JOIN PlaylistTrack pt ON pt.TrackId = t.TrackId JOIN Playlist p ON pt.PlaylistId = p.PlaylistId WHERE
    ar.Name = 'Pearl Jam' AND p.Name = 'Grunge'
- text: Richard Cunningham's invoices over $5
  type: two-conditions
  query: SELECT DISTINCT 'invoice ' || i.InvoiceId FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE
    c.LastName = 'Cunningham' AND i.Total > 5
- text: Which customers from France have bought Jazz?
  type: two-conditions
  query: SELECT DISTINCT c.FirstName || ' ' || c.LastName FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId
    JOIN InvoiceLine l ON l.InvoiceId = i.InvoiceId JOIN Track t ON l.TrackId = t.TrackId JOIN Genre g ON t.GenreId
    = g.GenreId WHERE c.Country = 'France' AND g.Name = 'Jazz'
- text: Sales Support Agents born after 1960
  type: two-conditions
  query: SELECT DISTINCT e.FirstName || ' ' || e.LastName FROM Employee e WHERE e.Title = 'Sales Support Agent' AND
    e.BirthDate >= '1961-01-01'
- text: What Rock songs were on invoice 26?
  type: two-conditions
  query: SELECT DISTINCT t.Name FROM InvoiceLine l JOIN Track t ON l.TrackId = t.TrackId JOIN Genre g ON t.GenreId
    = g.GenreId WHERE l.InvoiceId = 26 AND g.Name = 'Rock'
- text: How many albums do Van Halen have?
  type: count
  query: SELECT COUNT(*) FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId WHERE ar.Name = 'Van Halen'
- text: how many songs on Californication
  type: count
  query: SELECT COUNT(*) FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Californication'
- text: How many people work here?
  type: count
  query: SELECT COUNT(*) FROM Employee e
- text: How many accounts does Steve Johnson handle?
  type: count
  query: SELECT COUNT(*) FROM Customer c JOIN Employee e ON c.SupportRepId = e.EmployeeId WHERE e.LastName = 'Johnson'
- text: number of blues tracks
  type: count
  query: SELECT COUNT(*) FROM Genre g JOIN Track t ON t.GenreId = g.GenreId WHERE g.Name = 'Blues'
- text: How many line items are on invoice 229?
  type: count
  query: SELECT COUNT(*) FROM InvoiceLine l WHERE l.InvoiceId = 229
- text: How many times have we invoiced Ellie Sullivan?
  type: count
  query: SELECT COUNT(*) FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE c.LastName = 'Sullivan'
- text: How many tracks are in Heavy Metal Classic?
  type: count
  query: SELECT COUNT(*) FROM Playlist p JOIN PlaylistTrack pt ON pt.PlaylistId = p.PlaylistId WHERE p.Name = 'Heavy
    Metal Classic'
- text: Is Mezmerize a System Of A Down album?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Album al JOIN Artist ar ON al.ArtistId = ar.ArtistId WHERE al.Title
    = 'Mezmerize' AND ar.Name = 'System Of A Down'
- text: does lucas mancini live in rome
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer c WHERE c.LastName = 'Mancini' AND c.City = 'Rome'
- text: Is Michael Mitchell Robert King's manager?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Employee e JOIN Employee m ON e.ReportsTo = m.EmployeeId WHERE e.LastName
    = 'King' AND m.LastName = 'Mitchell'
- text: Is there any Soundgarden on the Grunge playlist?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Playlist p JOIN PlaylistTrack pt ON pt.PlaylistId = p.PlaylistId JOIN
    Track t ON pt.TrackId = t.TrackId JOIN Album al ON t.AlbumId = al.AlbumId JOIN Artist ar ON al.ArtistId = ar.ArtistId
    WHERE p.Name = 'Grunge' AND ar.Name = 'Soundgarden'
- text: Was invoice 274 for Kara Nielsen?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Invoice i JOIN Customer c ON i.CustomerId = c.CustomerId WHERE i.InvoiceId
    = 274 AND c.LastName = 'Nielsen'
- text: Did The Clash record Get Born?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Album al JOIN Artist ar ON al.ArtistId = ar.ArtistId WHERE al.Title
    = 'Get Born' AND ar.Name = 'The Clash'
- text: Does Margaret Park take care of Emma Jones?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer c JOIN Employee e ON c.SupportRepId = e.EmployeeId WHERE
    c.LastName = 'Jones' AND e.LastName = 'Park'
- text: is Jailbait a jazz tune?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Track t JOIN Genre g ON t.GenreId = g.GenreId WHERE t.Name = 'Jailbait'
    AND g.Name = 'Jazz'
- text: Has Dan Miller ever bought any Opera?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId JOIN InvoiceLine
    l ON l.InvoiceId = i.InvoiceId JOIN Track t ON l.TrackId = t.TrackId JOIN Genre g ON t.GenreId = g.GenreId WHERE
    c.LastName = 'Miller' AND g.Name = 'Opera'
- text: Is Nancy Edwards based in Edmonton?
  type: yes-no
  query: SELECT IIF(COUNT(*), 'yes', 'no') FROM Employee e WHERE e.LastName = 'Edwards' AND e.City = 'Edmonton'
- text: What's the shortest song on Achtung Baby?
  type: extreme
  query: SELECT answer FROM (SELECT t.Name AS answer, RANK() OVER (ORDER BY t.Milliseconds) AS place FROM Album al
    JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Achtung Baby') WHERE place = 1
- text: Who is the youngest member of staff?
  type: extreme
  query: SELECT answer FROM (SELECT e.FirstName || ' ' || e.LastName AS answer, RANK() OVER (ORDER BY e.BirthDate
    DESC) AS place FROM Employee e) WHERE place = 1
- text: Helena Holý's biggest invoice
  type: extreme
  query: SELECT answer FROM (SELECT 'invoice ' || i.InvoiceId AS answer, RANK() OVER (ORDER BY i.Total DESC) AS place
    FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE c.LastName = 'Holý') WHERE place = 1
- text: which Jazz track takes up the least disk space
  type: extreme
  query: SELECT answer FROM (SELECT t.Name AS answer, RANK() OVER (ORDER BY t.Bytes) AS place FROM Genre g JOIN Track
    t ON t.GenreId = g.GenreId WHERE g.Name = 'Jazz') WHERE place = 1
- text: What's the latest invoice billed to India?
  type: extreme
  query: SELECT answer FROM (SELECT 'invoice ' || i.InvoiceId AS answer, RANK() OVER (ORDER BY i.InvoiceDate DESC)
    AS place FROM Invoice i WHERE i.BillingCountry = 'India') WHERE place = 1
- text: longest Rush track
  type: extreme
  query: SELECT answer FROM (SELECT t.Name AS answer, RANK() OVER (ORDER BY t.Milliseconds DESC) AS place FROM Artist
    ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId = al.AlbumId WHERE ar.Name = 'Rush') WHERE
    place = 1
- text: Which sales support agent has been with us the longest?
  type: extreme
  query: SELECT answer FROM (SELECT e.FirstName || ' ' || e.LastName AS answer, RANK() OVER (ORDER BY e.HireDate)
    AS place FROM Employee e WHERE e.Title = 'Sales Support Agent') WHERE place = 1
- text: Which invoices were for more than 20 dollars?
  type: comparison
  query: SELECT 'invoice ' || i.InvoiceId FROM Invoice i WHERE i.Total > 20
- text: songs shorter than 10 seconds
  type: comparison
  query: SELECT t.Name FROM Track t WHERE t.Milliseconds < 10000
- text: Who joined the company in 2004 or later?
  type: comparison
  query: SELECT e.FirstName || ' ' || e.LastName FROM Employee e WHERE e.HireDate >= '2004-01-01'
- text: How many tracks run longer than 600000 milliseconds?
  type: comparison
  query: SELECT COUNT(*) FROM Track t WHERE t.Milliseconds > 600000
- text: invoices from before February 2021
  type: comparison
  query: SELECT 'invoice ' || i.InvoiceId FROM Invoice i WHERE i.InvoiceDate < '2021-02-01'
- text: How many invoices have a total of at least 13.86?
  type: comparison
  query: SELECT COUNT(*) FROM Invoice i WHERE i.Total >= 13.86
- text: Which tracks are under 500000 bytes?
  type: comparison
  query: SELECT t.Name FROM Track t WHERE t.Bytes < 500000
- text: what city does hamalainen live in
  type: name
  query: SELECT c.City FROM Customer c WHERE c.LastName = 'Hämäläinen'
- text: motorhead albums
  type: name
  query: SELECT al.Title FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId WHERE ar.Name = 'Motörhead'
- text: Who made Blood Sugar Sex Magic?
  type: name
  query: SELECT ar.Name FROM Album al JOIN Artist ar ON al.ArtistId = ar.ArtistId WHERE al.Title = 'Blood Sugar Sex
    Magik'
- text: Madalena's email
  type: name
  query: SELECT c.Email FROM Customer c WHERE c.FirstName = 'Madalena'
- text: how many albums by Jamiroqai
  type: name
  query: SELECT COUNT(*) FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId WHERE ar.Name = 'Jamiroquai'
- text: who's the rep for Fynn Zimmerman
  type: name
  query: SELECT e.FirstName || ' ' || e.LastName FROM Customer c JOIN Employee e ON c.SupportRepId = e.EmployeeId
    WHERE c.LastName = 'Zimmermann'
- text: How much has Hugh O'Reilly spent with us in total?
  type: analytic
  query: SELECT SUM(i.Total) FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE c.LastName = 'O''Reilly'
- text: total running time of Dark Side Of The Moon in milliseconds
  type: analytic
  query: SELECT SUM(t.Milliseconds) FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Dark Side
    Of The Moon'
- text: What were our takings in 2023?
  type: analytic
  query: SELECT SUM(i.Total) FROM Invoice i WHERE i.InvoiceDate LIKE '2023%'
- text: How much money have Metal tracks made us?
  type: analytic
  query: SELECT SUM(l.UnitPrice * l.Quantity) FROM Genre g JOIN Track t ON t.GenreId = g.GenreId JOIN InvoiceLine
    l ON l.TrackId = t.TrackId WHERE g.Name = 'Metal'
- text: What's the mean invoice amount for Germany?
  type: analytic
  query: SELECT AVG(i.Total) FROM Invoice i WHERE i.BillingCountry = 'Germany'
- text: average size in bytes of a Nirvana track
  type: analytic
  query: SELECT AVG(t.Bytes) FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId =
    al.AlbumId WHERE ar.Name = 'Nirvana'
- text: smallest and largest invoice totals for the USA
  type: analytic
  query: SELECT MIN(i.Total), MAX(i.Total) FROM Invoice i WHERE i.BillingCountry = 'USA'
- text: How many different customers have bought Queen songs?
  type: analytic
  query: SELECT COUNT(DISTINCT i.CustomerId) FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track
    t ON t.AlbumId = al.AlbumId JOIN InvoiceLine l ON l.TrackId = t.TrackId JOIN Invoice i ON l.InvoiceId = i.InvoiceId
    WHERE ar.Name = 'Queen'
- text: track count per file format
  type: analytic
  query: SELECT mt.Name, COUNT(*) FROM Track t JOIN MediaType mt ON t.MediaTypeId = mt.MediaTypeId GROUP BY mt.MediaTypeId
- text: Show total sales for each billing country
  type: analytic
  query: SELECT i.BillingCountry, SUM(i.Total) FROM Invoice i GROUP BY i.BillingCountry
- text: How many songs are on each Foo Fighters album?
  type: analytic
  query: SELECT al.Title, COUNT(*) FROM Artist ar JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId
    = al.AlbumId WHERE ar.Name = 'Foo Fighters' GROUP BY al.AlbumId
- text: How many staff live in each city?
  type: analytic
  query: SELECT e.City, COUNT(*) FROM Employee e GROUP BY e.City
- text: For each support rep, what did their customers spend in 2024?
  type: analytic
  query: SELECT e.FirstName || ' ' || e.LastName, SUM(i.Total) FROM Employee e JOIN Customer c ON c.SupportRepId =
    e.EmployeeId JOIN Invoice i ON i.CustomerId = c.CustomerId WHERE i.InvoiceDate LIKE '2024%' GROUP BY e.EmployeeId
- text: genres A to Z
  type: analytic
  query: SELECT g.Name FROM Genre g ORDER BY g.Name
- text: Which 3 countries have we billed the most money to?
  type: analytic
  query: SELECT answer FROM (SELECT i.BillingCountry AS answer, RANK() OVER (ORDER BY SUM(i.Total) DESC) AS place
    FROM Invoice i GROUP BY i.BillingCountry) WHERE place <= 3 ORDER BY place
- text: top 4 artists by number of tracks
  type: analytic
  query: SELECT answer FROM (SELECT ar.Name AS answer, RANK() OVER (ORDER BY COUNT(*) DESC) AS place FROM Artist ar
    JOIN Album al ON al.ArtistId = ar.ArtistId JOIN Track t ON t.AlbumId = al.AlbumId GROUP BY ar.ArtistId) WHERE
    place <= 4 ORDER BY place
- text: Give me the four longest Jazz tracks and their lengths
  type: analytic
  query: SELECT t.Name, t.Milliseconds FROM Genre g JOIN Track t ON t.GenreId = g.GenreId WHERE g.Name = 'Jazz' ORDER
    BY t.Milliseconds DESC LIMIT 4
- text: Who is our biggest spender?
  type: analytic
  query: SELECT answer FROM (SELECT c.FirstName || ' ' || c.LastName AS answer, RANK() OVER (ORDER BY SUM(i.Total)
    DESC) AS place FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId GROUP BY c.CustomerId) WHERE place
    = 1
- text: Which genre has sold the most copies to customers in Brazil?
  type: analytic
  query: SELECT answer FROM (SELECT g.Name AS answer, RANK() OVER (ORDER BY SUM(l.Quantity) DESC) AS place FROM Customer
    c JOIN Invoice i ON i.CustomerId = c.CustomerId JOIN InvoiceLine l ON l.InvoiceId = i.InvoiceId JOIN Track t ON
    l.TrackId = t.TrackId JOIN Genre g ON t.GenreId = g.GenreId WHERE c.Country = 'Brazil' GROUP BY g.GenreId) WHERE
    place = 1
- text: which rep has the fewest customers in the USA
  type: analytic
  query: SELECT answer FROM (SELECT e.FirstName || ' ' || e.LastName AS answer, RANK() OVER (ORDER BY COUNT(*)) AS
    place FROM Employee e JOIN Customer c ON c.SupportRepId = e.EmployeeId WHERE c.Country = 'USA' GROUP BY e.EmployeeId)
    WHERE place = 1
- text: names, cities and emails of our German customers
  type: analytic
  query: SELECT c.FirstName || ' ' || c.LastName, c.City, c.Email FROM Customer c WHERE c.Country = 'Germany'
- text: What are the date, billing city and total of invoice 150?
  type: analytic
  query: SELECT i.InvoiceDate, i.BillingCity, i.Total FROM Invoice i WHERE i.InvoiceId = 150
- text: List each song on Core with its file size
  type: analytic
  query: SELECT t.Name, t.Bytes FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Core'
- text: employees who don't live in Calgary
  type: analytic
  query: SELECT e.FirstName || ' ' || e.LastName FROM Employee e WHERE e.City <> 'Calgary'
- text: Which songs on Nevermind has nobody bought?
  type: analytic
  query: SELECT t.Name FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId WHERE al.Title = 'Nevermind' AND t.TrackId
    NOT IN (SELECT TrackId FROM InvoiceLine)
- text: Who are our customers in Norway, Sweden or Denmark?
  type: analytic
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c WHERE c.Country IN ('Norway', 'Sweden', 'Denmark')
- text: how many tracks are either Pop or Reggae
  type: analytic
  query: SELECT COUNT(*) FROM Genre g JOIN Track t ON t.GenreId = g.GenreId WHERE g.Name IN ('Pop', 'Reggae')
- text: Which customers are missing a postcode?
  type: analytic
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c WHERE c.PostalCode IS NULL
- text: How many songs have no songwriter listed?
  type: analytic
  query: SELECT COUNT(*) FROM Track t WHERE t.Composer IS NULL
- text: Which albums are made up entirely of Blues tracks?
  type: analytic
  query: SELECT al.Title FROM Album al JOIN Track t ON t.AlbumId = al.AlbumId JOIN Genre g ON t.GenreId = g.GenreId
    GROUP BY al.AlbumId HAVING MIN(g.Name = 'Blues')
- text: Which playlists contain only Protected MPEG-4 video file tracks? Leave out the empty ones.
  type: analytic
  query: SELECT DISTINCT p.Name FROM Playlist p JOIN PlaylistTrack pt ON pt.PlaylistId = p.PlaylistId JOIN Track t
    ON pt.TrackId = t.TrackId JOIN MediaType mt ON t.MediaTypeId = mt.MediaTypeId GROUP BY p.PlaylistId HAVING MIN(mt.Name
    = 'Protected MPEG-4 video file')
- text: Who was invoiced in March 2024?
  type: analytic
  query: SELECT DISTINCT c.FirstName || ' ' || c.LastName FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId
    WHERE i.InvoiceDate LIKE '2024-03%'
- text: number of invoices in the first quarter of 2025
  type: analytic
  query: SELECT COUNT(*) FROM Invoice i WHERE i.InvoiceDate >= '2025-01-01' AND i.InvoiceDate < '2025-04-01'
- text: Which customers have spent more than $45 overall?
  type: analytic
  query: SELECT c.FirstName || ' ' || c.LastName FROM Customer c JOIN Invoice i ON i.CustomerId = c.CustomerId GROUP
    BY c.CustomerId HAVING SUM(i.Total) > 45
- text: what's the phone number of Gwendolyn Ashby
  type: unknown-name
- text: How many songs are in the Sunday Brunch playlist?
  type: unknown-name
- text: total of invoice 7731
  type: unknown-name
- text: What is Jane Peacock's salary?
  type: unknown-relation
- text: What year did Achtung Baby come out?
  type: unknown-relation
- text: how many times has Bad Apples been streamed
  type: unknown-relation
- text: Which awards has Pearl Jam won?
  type: unknown-relation
- text: Who produced the album Angel Dust?
  type: unknown-relation
- text: Will it rain in Lisbon tomorrow?
  type: off-topic
- text: give me a recipe for pancakes
  type: off-topic
- text: How do I tune a guitar?
  type: off-topic
