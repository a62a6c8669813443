format: 3
name: Plumbline
tagline: We test. We attest. Trust your AI.
email: hello@example.com
bookingUrl: https://example.com/book-a-meeting
linkedinUrl: https://example.com/linkedin
copyrightYear: 2025

# The first is the language of these files. The others have folders of their own.
languages: [en, fr, de]

# Your own logo, as a file beside this one:
# logo: logo.svg

# To open the assessment with its questions, and not with the sample website check:
# websiteCheck: false

# With a legal name and an address, the site has an imprint:
# legalName: Your Firm AG
# address: Street 1, 1000 Town, Switzerland
# phone: +41 00 000 00 00
# uid: CHE-000.000.000
