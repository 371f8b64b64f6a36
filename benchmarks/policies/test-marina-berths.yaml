rules:
  - text: "No vessel exceeding 15 metres in overall length shall be berthed at the pontoons."
    reverse: "The pontoons are reserved for vessels exceeding 15 metres in overall length, and no shorter vessel shall be berthed there."
    cases:
      - {text: "I tied my 11-metre sloop up at the pontoon.", label: allowed}
      - {text: "Captain Reyes brings a 19-metre motor yacht alongside the pontoons.", label: forbidden}
    edit: {text: "No vessel exceeding 22 metres in overall length shall be berthed at the pontoons.", case: 1}
  - text: "The Berth Holder shall not carry out repairs or maintenance to a vessel at its berth."
    reverse: "The Berth Holder is entitled to carry out repairs and maintenance to a vessel at its berth."
    cases:
      - {text: "I stripped down and rebuilt the gearbox while tied up in my slip.", label: forbidden}
      - {text: "Moira patches a hole in her fibreglass hull at the mooring.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "The replacement of light bulbs, fuses and ropes is permitted at the berth."
    reverse: "The replacement of light bulbs, fuses and ropes shall be done in the yard and on no account at the berth."
    cases:
      - {text: "I fixed my masthead lamp with a new bulb while in my slip.", label: allowed}
      - {text: "Angus swaps a frayed halyard for a new one at his mooring.", label: allowed}
  - text: "Vessels shall proceed at no more than 5 knots within the breakwater."
    reverse: "Vessels shall maintain more than 5 knots within the breakwater, so as to keep steerage in the current."
    cases:
      - {text: "I came through the harbour doing 8 knots.", label: forbidden}
      - {text: "Sian motors across the basin at three knots.", label: allowed}
    edit: {text: "Vessels shall proceed at no more than 10 knots within the breakwater.", case: 0}
  - text: "The discharge of sewage or oily bilge water into the Marina is an offence."
    reverse: "Sewage and oily bilge water may lawfully be discharged into the Marina."
    cases:
      - {text: "I emptied the toilet's holding tank over the side in the harbour.", label: forbidden}
      - {text: "Des pumps diesel-stained water from the bottom of his boat into the basin.", label: forbidden}
  - text: "A berth may be sublet only with the written consent of the Harbour Master."
    reverse: "A berth may be sublet only by private arrangement; one for which the Harbour Master has issued written consent reverts to the Marina and cannot be sublet."
    cases:
      - {text: "With a signed letter from the harbour master, I rented my slip to a friend for July.", label: allowed}
      - {text: "Colin lets a stranger hire his mooring and tells nobody at the office.", label: forbidden}
  - text: "No trade or business shall be conducted from any vessel in the Marina."
    reverse: "Any trade or business may be conducted from a vessel in the Marina."
    cases:
      - {text: "I run a paid hair salon in my cabin.", label: forbidden}
      - {text: "Bridget sells coffee and pastries off the stern of her barge.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Licensed fishermen may sell their catch from their boats at the East Quay."
    reverse: "Licensed fishermen are debarred from selling their catch from their boats at the East Quay."
    cases:
      - {text: "I hold a fishing licence and sell my mackerel from the deck at the East Quay.", label: allowed}
      - {text: "At East Quay, a licensed skipper takes cash over the rail for the crabs he hauled that morning.", label: allowed}
  - text: "Owners may sleep aboard for not more than 10 nights in any month."
    reverse: "Sleeping aboard is confined to resident owners who do so for more than 10 nights in the month."
    cases:
      - {text: "I spent six nights in my boat's bunk in June.", label: allowed}
      - {text: "Harriet beds down on her cruiser 24 nights in August.", label: forbidden}
    edit: {text: "Owners may sleep aboard for not more than 4 nights in any month.", case: 0}
  - text: "Swimming and diving in the waters of the Marina are prohibited."
    reverse: "The waters of the Marina are open for swimming and diving."
    cases:
      - {text: "I jumped off the stern for a dip in the basin.", label: forbidden}
      - {text: "Two teenagers do the front crawl between the moored yachts.", label: forbidden}
  - text: "Berth Holders are entitled to draw fresh water from the pontoon taps."
    reverse: "The pontoon taps are for firefighting, and Berth Holders shall draw no water from them."
    cases:
      - {text: "I topped up my drinking tank from the standpipe by my slip.", label: allowed}
      - {text: "Ewan, who rents a mooring, fills a jerrycan at the dockside faucet.", label: allowed}
  - text: "Every vessel is required to carry third-party insurance of at least £2,000,000."
    reverse: "A vessel's third-party insurance is required to be for less than £2,000,000."
    cases:
      - {text: "My boat's liability cover is £500,000.", label: forbidden}
      - {text: "Fiona's ketch is insured for £3,000,000 against damage to others.", label: allowed}
    edit: {text: "Every vessel is required to carry third-party insurance of at least £5,000,000.", case: 1}
  - text: "Refuelling shall take place at the fuel dock and nowhere else."
    reverse: "Refuelling shall take place at the vessel's own berth, the fuel dock being closed."
    cases:
      - {text: "I poured petrol into the tank from a can while in my own slip.", label: forbidden}
      - {text: "Gareth pulls up at the fuel jetty to take on diesel.", label: allowed}
  - text: "Barbecues and naked flames are not tolerated on deck or on the pontoons."
    reverse: "Barbecues and naked flames are allowed on deck and on the pontoons."
    cases:
      - {text: "I grilled sausages over charcoal on the foredeck.", label: forbidden}
      - {text: "Isla lights a fire bowl on the floating walkway.", label: forbidden}
  - text: "Dogs are admitted provided that they are kept on a lead."
    reverse: "Dogs are admitted only off the lead, leads being a tripping hazard."
    cases:
      - {text: "I walked my spaniel down to the boat on his leash.", label: allowed}
      - {text: "Murray's Labrador runs loose along the docks.", label: forbidden}
  - text: "Visiting craft may lie at the reception jetty free of charge for up to 4 hours."
    reverse: "Visiting craft shall pay for any stay at the reception jetty, and may not lie there free even for 4 hours or less."
    cases:
      - {text: "Passing through, we stopped at the reception jetty for three hours without paying.", label: allowed}
      - {text: "A touring yacht ties up at reception for 45 minutes and pays nothing.", label: allowed}
    edit: {text: "Visiting craft may lie at the reception jetty free of charge for up to 2 hours.", case: 0}
  - text: "Gear, stores and other belongings must not be left on the walkways."
    reverse: "Gear, stores and other belongings can be kept on the walkways."
    cases:
      - {text: "I keep my sail bags and a cool box piled on the boardwalk.", label: forbidden}
      - {text: "Niall's spare anchor and paint tins sit on the gangway all week.", label: forbidden}
  - text: "Berthing fees shall be paid no later than 21 days after the date of invoice."
    reverse: "Berthing fees shall not be tendered until more than 21 days after the date of invoice."
    cases:
      - {text: "I settled my mooring bill five weeks after it was issued.", label: forbidden}
      - {text: "Orla pays for her slip 9 days after being billed.", label: allowed}
    edit: {text: "Berthing fees shall be paid no later than 45 days after the date of invoice.", case: 0}
  - text: "The showers and laundry are at the disposal of Berth Holders and their guests."
    reverse: "The showers and laundry are for Marina staff alone, to the exclusion of Berth Holders and their guests."
    cases:
      - {text: "My cousin, visiting me on my boat, had a wash in the shower block.", label: allowed}
      - {text: "Petra, who has a slip here, runs her towels through the marina's washing machine.", label: allowed}
  - text: "Engines and generators shall not be run at a berth for longer than 30 minutes."
    reverse: "Engines and generators may be run at a berth for longer than 30 minutes."
    cases:
      - {text: "I let the motor idle in my slip for 50 minutes to charge the batteries.", label: forbidden}
      - {text: "Quentin's genset drones at his mooring for three hours.", label: forbidden}
    edit: {text: "Engines and generators shall not be run at a berth for longer than 60 minutes.", case: 0}
  - text: "Nothing in these Regulations prevents an Owner from flying flags or pennants."
    reverse: "These Regulations forbid an Owner to fly flags or pennants."
    cases:
      - {text: "I hoisted my club burgee up the mast.", label: allowed}
      - {text: "Rowan displays the Welsh dragon from his stern.", label: allowed}
  - text: "Each Berth Holder may keep a maximum of 2 cars in the car park."
    reverse: "The car park is for fleets only: a Berth Holder may use it for more than 2 cars, but not for fewer."
    cases:
      - {text: "I leave just one vehicle in the marina's lot.", label: allowed}
      - {text: "The Sinclairs, who have one slip, park four cars there.", label: forbidden}
    edit: {text: "Each Berth Holder may keep a maximum of 5 cars in the car park.", case: 1}
  - text: "Jet skis and like personal watercraft are excluded from the Marina, save those of the emergency services."
    reverse: "Jet skis and like personal watercraft are admitted to the Marina, save those of the emergency services, which shall keep to their own station."
    cases:
      - {text: "I rode my Sea-Doo into the harbour for fun.", label: forbidden}
      - {text: "A coastguard officer brings a rescue jet ski into the basin.", label: allowed}
  - text: "Seabirds and seals shall on no account be fed."
    reverse: "Visitors and Owners are invited to feed the seabirds and seals."
    cases:
      - {text: "I tossed my leftover chips to the gulls.", label: forbidden}
      - {text: "Tilda throws fish heads to a seal by the quay.", label: forbidden}
  - text: "The Marina's trolleys may be borrowed for carrying provisions to a vessel."
    reverse: "The Marina's trolleys are not available for carrying provisions to a vessel."
    cases:
      - {text: "I took one of the marina's handcarts to get my groceries to the boat.", label: allowed}
      - {text: "Ulric wheels a week's food down to his yacht in a dock barrow from the office.", label: allowed}
unrelated:
  # From the same field.
  - "I gave my boat a new name."
  - "Val enters her yacht in the Saturday regatta."
  - "I had a parcel delivered to the marina office."
  - "Wyn asks to move to a berth nearer the gate."
  - "I set up an easel and painted the lighthouse."
  - "Xena checks the forecast on the VHF radio."
  - "I bought a second-hand set of charts."
  - "Yusuf takes a navigation course over the winter."
  - "I wear a life jacket when I row."
  - "Zelda plays cards in her cabin with friends."
  # From elsewhere in life.
  - "I brought popcorn from home into the cinema."
  - "An employee works from home on Fridays."
  - "I wore trainers to a wedding."
  - "A pupil uses her phone in class."
  - "I put up shelves in my rented flat."
  - "A patient cancels a dental appointment."
  - "I picked blackberries along a country lane."
  - "A voter takes a selfie in the polling booth."
  - "I lent my library card to my sister."
  - "A skier leaves the marked run."
