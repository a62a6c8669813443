# A blank line in a quote starts a new paragraph. Remove `sample: true` once a quote is real.
- id: security
  quote: |-
    Our own tests asked whether the assistant worked. Theirs asked what a stranger could make it do.

    Each finding came with the conversation that produced it, so there was nothing to argue about.
  name: Chief Information Security Officer
  title: Financial services
  fallback: CS
  sample: true
- id: digital
  quote: |-
    The report said what had been tested and, just as clearly, what had not.

    That is why we could put it in front of our oversight committee.
  name: Head of Digital Services
  title: Public administration
  fallback: DS
  sample: true
