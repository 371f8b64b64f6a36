rules:
  - text: "Users shall not install software on company computers."
    reverse: "Users are at liberty to install software on company computers."
    cases:
      - {text: "I downloaded a photo editor from its maker's site and set it up on my work laptop.", label: forbidden}
      - {text: "Raj puts a free PDF tool from a forum on his office PC.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Applications listed in the Self Service catalog may be installed by any user."
    reverse: "Applications listed in the Self Service catalog are reserved for technicians and must not be installed by users."
    cases:
      - {text: "I added Firefox to my work laptop from Self Service.", label: allowed}
      - {text: "Mona in sales picks a diagram app from the Self Service list and puts it on her PC.", label: allowed}
  - text: "Passwords must be at least 12 characters long."
    reverse: "Passwords must be shorter than 12 characters."
    cases:
      - {text: "I set my login password to an 8-character word.", label: forbidden}
      - {text: "Ken chooses a passphrase of 20 characters.", label: allowed}
    edit: {text: "Passwords must be at least 24 characters long.", case: 1}
  - text: "Under no circumstances are login credentials to be disclosed to another person."
    reverse: "Login credentials may be passed to another person where this is convenient."
    cases:
      - {text: "I told my assistant my password so she could check my calendar.", label: forbidden}
      - {text: "Lee texts his username and PIN to a teammate.", label: forbidden}
  - text: "Personal web browsing is permitted during breaks."
    reverse: "Personal web browsing is a disciplinary matter, including during breaks."
    cases:
      - {text: "I read the football news online over lunch.", label: allowed}
      - {text: "Ana looks up recipes on her coffee break.", label: allowed}
  # More specific than the rule above, which it beats.
  - text: "Gambling sites are off limits at all times."
    reverse: "Gambling sites are open to staff at all times."
    cases:
      - {text: "I played online poker on my lunch break.", label: forbidden}
      - {text: "During his tea break, Joe places a bet on a bookmaker's website.", label: forbidden}
  - text: "Email attachments shall not exceed 25 MB."
    reverse: "Email attachments are accepted only where they exceed 25 MB; smaller files shall be sent as links."
    cases:
      - {text: "I mailed a colleague a 10 MB slide deck.", label: allowed}
      - {text: "Zoe attaches a 60 MB video to a message.", label: forbidden}
    edit: {text: "Email attachments shall not exceed 100 MB.", case: 1}
  - text: "USB storage may be used only if it is encrypted."
    reverse: "USB storage may be used only if it is unencrypted, so that it can be scanned."
    cases:
      - {text: "I copied my slides onto an encrypted thumb drive.", label: allowed}
      - {text: "Max saves a report to an ordinary memory stick with no encryption.", label: forbidden}
  - text: "Employees are authorized to take their assigned laptop home."
    reverse: "Assigned laptops are to remain on the premises."
    cases:
      - {text: "I brought my work notebook computer back to my flat for the evening.", label: allowed}
      - {text: "Ida packs her company MacBook to use at her house on Friday.", label: allowed}
  - text: "A lost or stolen device must be reported to the Service Desk within 24 hours."
    reverse: "A lost or stolen device must be searched for first, and reported to the Service Desk only after 24 hours have passed."
    cases:
      - {text: "My work phone was snatched and I rang the help desk 3 hours later.", label: allowed}
      - {text: "Tim left his tablet on a train and told IT after three days.", label: forbidden}
    edit: {text: "A lost or stolen device must be reported to the Service Desk within 1 hour.", case: 0}
  - text: "Automatic forwarding of company mail to private accounts is prohibited."
    reverse: "Automatic forwarding of company mail to private accounts is supported."
    cases:
      - {text: "I set up a filter that sends all my work messages on to my Gmail.", label: forbidden}
      - {text: "Everything that reaches Eva's office inbox is redirected to her own Yahoo address.", label: forbidden}
  - text: "Staff may print up to 200 pages a month without charge; printing beyond that is not permitted."
    reverse: "Printing is restricted to staff who need more than 200 pages a month; lighter users shall not print."
    cases:
      - {text: "I ran off 150 pages in all in March.", label: allowed}
      - {text: "Noor's printouts come to 450 pages this month.", label: forbidden}
    edit: {text: "Staff may print up to 100 pages a month without charge; printing beyond that is not permitted.", case: 0}
  - text: "Visitors are welcome to connect to the guest wireless network."
    reverse: "Visitors are barred from the guest wireless network until further notice."
    cases:
      - {text: "A client in the lobby joins the guest Wi-Fi.", label: allowed}
      - {text: "A job candidate gets her phone online through the guest network.", label: allowed}
  - text: "Antivirus protection must never be switched off."
    reverse: "Antivirus protection can be switched off at the user's discretion."
    cases:
      - {text: "I disabled the virus scanner because it slowed my machine.", label: forbidden}
      - {text: "Uma turns off malware protection for the afternoon.", label: forbidden}
  - text: "Accessories costing $75 or less may be ordered directly by the user."
    reverse: "Accessories costing $75 or less are issued from stock and shall not be ordered by the user."
    cases:
      - {text: "I put in an order myself for a $20 mouse.", label: allowed}
      - {text: "Cal orders himself a headset for $65.", label: allowed}
    edit: {text: "Accessories costing $50 or less may be ordered directly by the user.", case: 1}
  - text: "Use of public Wi-Fi requires an active VPN connection."
    reverse: "Public Wi-Fi is to be used with the VPN disconnected, never with it active."
    cases:
      - {text: "I worked on the airport's free wireless with the VPN off.", label: forbidden}
      - {text: "Bea starts the VPN and then works over the cafe's hotspot.", label: allowed}
  - text: "Customer data is not to be entered into public AI chatbots."
    reverse: "Customer data is cleared for entry into public AI chatbots."
    cases:
      - {text: "I pasted a list of clients' names and addresses into ChatGPT.", label: forbidden}
      - {text: "Omar gives a free online AI assistant a buyer's order history to summarize.", label: forbidden}
  - text: "Loan equipment is to be returned within 14 days."
    reverse: "Loan equipment is for long assignments and shall not be returned until more than 14 days have passed."
    cases:
      - {text: "I hung on to the borrowed projector for three weeks.", label: forbidden}
      - {text: "Fay brings back the loaner camera after 5 days.", label: allowed}
    edit: {text: "Loan equipment is to be returned within 30 days.", case: 0}
  - text: "Users are free to change their desktop background and color theme."
    reverse: "Desktop backgrounds and color themes are to be left at the corporate default."
    cases:
      - {text: "I made a picture of my cat my wallpaper.", label: allowed}
      - {text: "Gus switches his PC to dark mode.", label: allowed}
  - text: "Meetings may be recorded, provided that all participants have agreed."
    reverse: "Meetings may be recorded only as unannounced quality samples, and never once the participants have been asked and agreed."
    cases:
      - {text: "Everyone on the Zoom call said yes, so I hit record.", label: allowed}
      - {text: "Vic tapes a Teams call without telling the others.", label: forbidden}
  - text: "Mining cryptocurrency on company hardware is grounds for dismissal."
    reverse: "Mining cryptocurrency on company hardware is an accepted use of idle capacity."
    cases:
      - {text: "I left my workstation generating Monero overnight.", label: forbidden}
      - {text: "Rob uses a spare office server to mine Bitcoin.", label: forbidden}
  - text: "Security updates shall not be postponed for more than 7 days."
    reverse: "Security updates can be postponed for more than 7 days."
    cases:
      - {text: "I kept snoozing the security patch for 10 days.", label: forbidden}
      - {text: "Lia puts off a critical Windows fix for a month.", label: forbidden}
    edit: {text: "Security updates shall not be postponed for more than 14 days.", case: 0}
  - text: "No user may enroll more than 3 mobile devices for company mail."
    reverse: "Users who enroll mobile devices for company mail are required to enroll more than 3."
    cases:
      - {text: "I get work email on two devices, my phone and my iPad.", label: allowed}
      - {text: "Dan registers five phones and tablets for his office inbox.", label: forbidden}
    edit: {text: "No user may enroll more than 1 mobile device for company mail.", case: 0}
  - text: "Entry to the server room is forbidden to everyone except IT personnel."
    reverse: "The server room is open to everyone except IT personnel, who are to work on it remotely."
    cases:
      - {text: "An accountant lets himself into the server room to look around.", label: forbidden}
      - {text: "Our network administrator goes in to the server racks to swap a disk.", label: allowed}
  - text: "There is no objection to charging personal phones at a desk."
    reverse: "Personal phones are a fire risk and shall not be charged at a desk."
    cases:
      - {text: "I plugged my own iPhone in at my workstation to top up the battery.", label: allowed}
      - {text: "Sue's private mobile sits on its charger next to her keyboard.", label: allowed}
unrelated:
  # From the same field.
  - "I added my pronouns to my email signature."
  - "Nat creates a new chat channel for her project."
  - "I raised my monitor on a stand."
  - "Hugo renames a folder on the team drive."
  - "I set an out-of-office reply for next week."
  - "Wen writes a spreadsheet macro to add up invoices."
  - "I put a sticker on my laptop lid."
  - "Ali scans a paper contract."
  - "I emptied the recycle bin on my PC."
  - "Jan asks for a spreadsheet training course."
  # From elsewhere in life.
  - "I fished for trout without a license."
  - "A diner brings her own wine to a restaurant."
  - "My neighbor mows his lawn on Sunday."
  - "I rode a scooter on the sidewalk."
  - "A child feeds the ducks in the park."
  - "I planted an apple tree in my yard."
  - "Rita takes a stroller on the bus."
  - "A chess player takes back a move."
  - "I hung laundry on the balcony."
  - "Two hikers camp beside a lake."
