# Home shows the title and subtitle; Services adds the bullets.
- id: corporates
  icon: building-2
  title: Corporates
  subtitle: Know what your assistant can be talked into before a customer finds out.
  bullets:
    - Tests before launch and after each change of model
    - Checks on a supplier’s AI before you sign
    - Evidence for risk, legal and internal audit
    - Fixes ranked for your engineers
  tint: accent
- id: public-institutions
  icon: landmark
  title: Public Institutions
  subtitle: Show that a service treats people alike and keeps their records private.
  bullets:
    - Fairness tests in each language that you serve
    - Acceptance criteria for procurement
    - A review of human oversight and appeal
    - A summary written for publication
  tint: ink
- id: venture-capital
  icon: chart-line
  title: Venture Capital
  subtitle: See how the product behaves outside the demo, before you invest.
  bullets:
    - Technical due diligence within the deal’s timetable
    - The pitch’s claims, tested on the product
    - Dependence on models and data, mapped
    - One scale across the portfolio
  tint: ink
- id: startups
  icon: rocket
  title: Startups
  subtitle: Answer an enterprise buyer’s security review with an outside opinion.
  bullets:
    - A narrow first scope at a fixed fee
    - An architecture review while change is cheap
    - An attestation to share with buyers
    - Test cases to keep in your pipeline
  tint: accent
