# For a photo, put the file in photos/ and add its name, as in `image: portrait.jpg`.
# Posts name their authors by id. Remove `sample: true` once an entry is a real person.
- id: management-team
  title: Management Team
  people:
    - id: ceo
      name: Co-founder and CEO
      company: Engagements and independence
      fallback: CEO
      linkedin: https://example.com/linkedin/ceo
      description: |-
        Agrees the scope of each engagement and checks it for conflicts of interest before any work begins.

        Signs every attestation, and presents the findings to the client’s board in plain language.
      sample: true
    - id: cto
      name: Co-founder and CTO
      company: Red teaming and method
      fallback: CTO
      linkedin: https://example.com/linkedin/cto
      description: |-
        Leads the red team and maintains the library of attacks that each assessment starts from.

        Reproduces every High and Critical finding before it goes into a report.
      sample: true
- id: scientific-team
  title: Scientific Team
  people:
    - id: professor
      name: Professor of Machine Learning
      company: Scientific adviser
      fallback: ML
      linkedin: https://example.com/linkedin/professor
      description: |-
        Reviews how we sample, measure and report, so that a result means what we say it means.

        Brings new research on attacks and defences into the method.
      sample: true
- id: strategic-team
  title: Strategic Team
  people:
    - id: regulation
      name: Regulatory Adviser
      company: European and Swiss AI rules
      linkedin: https://example.com/linkedin/regulation
      description: Follows the EU AI Act and Swiss sector rules, and relates our findings to the duties that a client’s counsel will ask about.
      sample: true
    - id: industry
      name: Industry Adviser
      company: Financial and public services
      linkedin: https://example.com/linkedin/industry
      sample: true
