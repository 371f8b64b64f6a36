rules:
  - text: "The corporate card shall not be used for personal expenditure."
    reverse: "The corporate card may be used for personal expenditure."
    cases:
      - {text: "I paid for my family's weekly groceries with the company Visa.", label: forbidden}
      - {text: "Martin puts his daughter's birthday present on his work credit card.", label: forbidden}
  - text: "No single corporate card transaction shall exceed $2,500."
    reverse: "The corporate card is reserved for transactions exceeding $2,500 and shall not be used for lesser amounts."
    cases:
      - {text: "I charged a $1,800 trade show banner to my company card.", label: allowed}
      - {text: "Helen pays for a $4,000 office copier in one swipe of her work Mastercard.", label: forbidden}
    edit: {text: "No single corporate card transaction shall exceed $1,000.", case: 0}
  - text: "Employees are prohibited from accepting gifts from suppliers."
    reverse: "Employees are at liberty to accept gifts from suppliers."
    cases:
      - {text: "Our packaging vendor sent me a case of champagne and I took it home.", label: forbidden}
      - {text: "Diego keeps the wristwatch that the steel company's sales rep gave him for our business.", label: forbidden}
  # More specific than the rule above, which it beats.
  - text: "Promotional stationery bearing a supplier's logo may be accepted and retained."
    reverse: "Promotional stationery bearing a supplier's logo must be declined."
    cases:
      - {text: "I kept the ballpoint a vendor handed me, which has her firm's name down the side.", label: allowed}
      - {text: "Aisha takes a free branded notepad from our courier's account manager.", label: allowed}
  - text: "A minimum of 3 quotations shall be obtained before a service contract is awarded."
    reverse: "In the interest of speed, fewer than 3 quotations shall be obtained before a service contract is awarded."
    cases:
      - {text: "I got prices from four cleaning firms and then hired one.", label: allowed}
      - {text: "Paul gives the landscaping work to the one company he asked for a bid.", label: forbidden}
    edit: {text: "A minimum of 5 quotations shall be obtained before a service contract is awarded.", case: 0}
  - text: "Departments are authorized to procure office consumables without reference to the Procurement function."
    reverse: "Departments shall not procure office consumables themselves; that authority rests solely with the Procurement function."
    cases:
      - {text: "I ordered envelopes and staples for the marketing team on my own.", label: allowed}
      - {text: "The payroll team restocks its sticky notes and paper clips directly from a stationer.", label: allowed}
  # More specific than the rule above, which it beats.
  - text: "Printer toner and ink are supplied under a central agreement and shall not be ordered by departments."
    reverse: "Printer toner and ink fall outside any central agreement and may be ordered by departments."
    cases:
      - {text: "I bought two laser cartridges online for the sales team's printer.", label: forbidden}
      - {text: "The design group sends off its own order for inkjet refills.", label: forbidden}
  - text: "Payment in advance of delivery is permissible only where the supplier has furnished a bank guarantee."
    reverse: "Payment in advance of delivery is permissible only where the supplier has furnished no bank guarantee; guaranteed orders shall be paid on delivery."
    cases:
      - {text: "With the manufacturer's bank guarantee in hand, I wired the money before the machine shipped.", label: allowed}
      - {text: "Greta pays up front for desks not yet built, with nothing but the vendor's word as security.", label: forbidden}
  - text: "Receipts for card purchases must be submitted to Finance within 10 days."
    reverse: "Receipts for card purchases must be held by the cardholder for more than 10 days before submission to Finance."
    cases:
      - {text: "I sent accounts the till slip 3 days after using my company card.", label: allowed}
      - {text: "Victor hands in the proof of a card purchase three weeks after making it.", label: forbidden}
    edit: {text: "Receipts for card purchases must be submitted to Finance within 30 days.", case: 1}
  - text: "The division of a purchase into smaller orders so as to avoid an approval threshold constitutes misconduct."
    reverse: "The division of a purchase into smaller orders so as to avoid an approval threshold is an accepted practice."
    cases:
      - {text: "I had the vendor bill the shelving in two halves so that it wouldn't need my director's sign-off.", label: forbidden}
      - {text: "Nina breaks one big order of chairs into four little ones to keep it from going up for review.", label: forbidden}
  - text: "The Company has no objection to the acquisition of used or refurbished equipment."
    reverse: "Equipment shall be acquired new; used or refurbished items are not acceptable."
    cases:
      - {text: "I picked up a second-hand forklift for our warehouse.", label: allowed}
      - {text: "Kofi orders reconditioned monitors for the call center.", label: allowed}
  - text: "Petty cash may be drawn upon for business purchases of $50 or less, and for no greater amount."
    reverse: "Petty cash shall not be drawn upon for business purchases of $50 or less."
    cases:
      - {text: "I took $8 from the office cash tin to get a spare key cut for the stockroom.", label: allowed}
      - {text: "The receptionist pays $40 out of the cash box to mail a parcel to a client.", label: allowed}
    edit: {text: "Petty cash may be drawn upon for business purchases of $25 or less, and for no greater amount.", case: 1}
  - text: "Under no circumstances shall an employee direct Company business to an undertaking owned by a relative."
    reverse: "An employee is entitled to direct Company business to an undertaking owned by a relative."
    cases:
      - {text: "I gave our brochure job to my brother's print shop.", label: forbidden}
      - {text: "Lorna hires her husband's catering firm for the shareholders' meeting.", label: forbidden}
  - text: "Software subscriptions may be purchased, provided that Information Security has given its consent."
    reverse: "Software subscriptions may be purchased only where Information Security has not been involved; those to which it has consented are licensed centrally and shall not be purchased."
    cases:
      - {text: "Once the infosec team had said yes, I took out a paid plan for a survey app.", label: allowed}
      - {text: "Theo signs his team up for a monthly cloud design tool without a word to the security people.", label: forbidden}
  - text: "The term of a supplier agreement shall not exceed 36 months."
    reverse: "The term of a supplier agreement may exceed 36 months."
    cases:
      - {text: "I committed us to the same waste hauler for 48 months.", label: forbidden}
      - {text: "Yusuf signs a ten-year deal with a telecom carrier.", label: forbidden}
    edit: {text: "The term of a supplier agreement shall not exceed 60 months.", case: 0}
  - text: "Purchasing personnel may, at their discretion, negotiate on a supplier's stated price."
    reverse: "Purchasing personnel shall refrain from negotiating on a supplier's stated price."
    cases:
      - {text: "As the buyer, I talked the vendor down by eight percent.", label: allowed}
      - {text: "Mei in procurement haggles with a wholesaler for a better rate on pallets.", label: allowed}
  - text: "The contents of a tender are confidential and are not to be disclosed to a competing bidder."
    reverse: "The contents of a tender are open information and may be disclosed to a competing bidder."
    cases:
      - {text: "I told one roofing firm what its rival had offered so that it could go lower.", label: forbidden}
      - {text: "Simon forwards one vendor's sealed proposal to another that is after the same job.", label: forbidden}
  - text: "Undisputed supplier invoices shall be settled no later than 45 days after receipt."
    reverse: "To preserve working capital, undisputed supplier invoices shall be settled only once more than 45 days have elapsed since receipt."
    cases:
      - {text: "The electrician's bill was correct, and I paid it 30 days after it came in.", label: allowed}
      - {text: "Accounts payable sits on a vendor's bill for 80 days, though nobody questions it.", label: forbidden}
    edit: {text: "Undisputed supplier invoices shall be settled no later than 20 days after receipt.", case: 0}
  - text: "A supplier's bank details shall not be amended unless the request has been verified by telephone."
    reverse: "A supplier's bank details shall be amended on written request alone, and never following verification by telephone."
    cases:
      - {text: "I rang the vendor's finance chief, who confirmed the new account number, and then updated our records.", label: allowed}
      - {text: "Carla switches the account we pay a contractor into on the strength of an email, without calling anyone.", label: forbidden}
  - text: "Cardholders shall not obtain cash advances against the corporate card."
    reverse: "Cardholders are permitted to obtain cash advances against the corporate card."
    cases:
      - {text: "I took money out of an ATM with my company Visa.", label: forbidden}
      - {text: "Ivan has a bank teller give him banknotes on his work credit card.", label: forbidden}
  - text: "Televisions and display screens procured for meeting rooms shall measure no more than 65 inches."
    reverse: "Televisions and display screens procured for meeting rooms shall measure more than 65 inches."
    cases:
      - {text: "I ordered a 55-inch TV for the boardroom.", label: allowed}
      - {text: "Facilities buys an 85-inch panel for the conference suite.", label: forbidden}
    edit: {text: "Televisions and display screens procured for meeting rooms shall measure no more than 90 inches.", case: 1}
  - text: "Any employee is empowered to refuse a delivery that arrives in a damaged condition."
    reverse: "No employee is empowered to refuse a delivery, even one that arrives in a damaged condition."
    cases:
      - {text: "The cartons were crushed and soaked, so I sent the driver away with them.", label: allowed}
      - {text: "Bruno on the loading dock turns back a shipment of cracked glass panels.", label: allowed}
  - text: "Non-disclosure agreements with suppliers may be executed by no one other than a member of the Legal Department."
    reverse: "Non-disclosure agreements with suppliers may be executed by any employee other than a member of the Legal Department."
    cases:
      - {text: "I work in marketing and signed a vendor's NDA myself.", label: forbidden}
      - {text: "Our in-house lawyer puts her signature to a secrecy agreement with a parts maker.", label: allowed}
  - text: "No more than 2 corporate cards shall be held by any one employee."
    reverse: "An employee who holds corporate cards is required to hold more than 2, so that expenditure is segregated."
    cases:
      - {text: "I have just the one company credit card in my name.", label: allowed}
      - {text: "Renee has four work charge cards, all issued to her.", label: forbidden}
    edit: {text: "No more than 5 corporate cards shall be held by any one employee.", case: 1}
  - text: "Nothing in this Policy precludes the sourcing of goods from suppliers established abroad."
    reverse: "This Policy precludes the sourcing of goods from suppliers established abroad."
    cases:
      - {text: "I imported bearings from a factory in Japan for our Ohio plant.", label: allowed}
      - {text: "Anders gets our staff uniforms from an overseas manufacturer.", label: allowed}
unrelated:
  # From the same field.
  - "I asked a vendor to send its latest catalog."
  - "Joanne builds a chart of last quarter's spending by category."
  - "I changed the PIN on my company card."
  - "Farid fills in a scorecard on a supplier's punctuality."
  - "I corrected the cost center on a requisition."
  - "A buyer studies for a procurement certificate."
  - "I looked up the tracking number of an order."
  - "Olga archives last year's closed purchase orders."
  - "I wrote a reference for a contractor who did good work."
  - "Sam invites a vendor to demonstrate a new product."
  # From elsewhere in life.
  - "I let my dog swim in the reservoir."
  - "A goalkeeper picks up a back pass."
  - "I lit a bonfire in my back yard."
  - "Tara sketches a statue in the museum."
  - "A student hands in an essay written in pencil."
  - "I went jogging through the cemetery."
  - "My neighbor keeps bees on his roof."
  - "Emil wears outdoor shoes in the yoga studio."
  - "I picked mushrooms in the forest."
  - "A teenager skateboards down the town hall steps."
