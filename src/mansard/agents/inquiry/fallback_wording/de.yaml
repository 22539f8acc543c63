filed: Leider kann ich Ihnen gerade keine verlässliche Antwort geben und habe Ihre Nachricht an unser Team weitergeleitet.
filed_without_contact: >-
  Leider kann ich Ihnen gerade keine verlässliche Antwort geben und habe Ihre Nachricht an unser Team weitergeleitet.
  Unter welcher E-Mail-Adresse oder Telefonnummer erreichen wir Sie?
not_filed: Leider kann ich Ihre Nachricht gerade weder beantworten noch weiterleiten. Bitte wenden Sie sich direkt an unser Büro.
no_steering: Dazu, wer in einem Haus oder Viertel wohnt, gebe ich keine Auskunft, und ich suche auch nicht danach. Unsere Angebote stehen allen gleichermaßen offen.
instead: Gern sage ich Ihnen, was ein Inserat über das Objekt, den Zugang und die Umgebung angibt, etwa zu Schulen, Nahverkehr oder Gotteshäusern.
