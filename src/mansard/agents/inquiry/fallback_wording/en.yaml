filed: I'm sorry, I can't give you a reliable answer just now, so I've passed your message to a colleague.
filed_without_contact: >-
  I'm sorry, I can't give you a reliable answer just now, so I've passed your message to a colleague.
  At which e-mail address or phone number can they reach you?
not_filed: I'm sorry, I can't answer or pass on your message just now. Please contact our office directly.
no_steering: I do not describe who lives in a building or an area, or search by it. Our homes are offered to everyone alike.
instead: I can tell you what a listing says about the home, its access, and what is nearby, such as schools, transport or places of worship.
