# The interface’s words. Each name at the margin is a part, which is sent only where it is needed.
# {name} marks a value, and {name|some words} marks words that become a link or the like.

language:
  # In the language itself.
  name: English
  # For `Intl`.
  locale: en-US

# The banner, header, footer and common controls, on every page.
shell:
  skipToContent: Skip to content
  readMore: Read more
  readMoreAbout: Read more about {event}
  pauseBanner: Pause announcement
  playBanner: Play announcement
  mainMenu: Main
  footerMenu: Footer
  language: Language
  navigation: Navigation
  openNavigation: Open navigation
  event: Event
  register: Register Now
  copyright: © {year} {firm}. All rights reserved.
  close: Close
  dismiss: Dismiss
  sample: Sample
  offline: You are offline
  tryAgain: Try again
  returnHome: Return to Home
  unavailable:
    title: This page is not available offline
    lead: It is not saved on this device yet. Please try again when you have a signal.
    inLanguage: '{language}: this page is not saved on this device in that language. Please try again when you have a signal.'
  outdated: The site has been updated. Please reload the page.
  error:
    title: Unexpected Application Error!
    failed: The page could not be shown. The technical reason is below.
    late: The page did not arrive in time.

# The lead form and Contact Us, on every page. What only the sending code says is in `outbox`.
contact:
  title: Contact Us
  intro: Enter your details and our team will reach out.
  send: Send
  sending: Sending...
  sent: Thank you. Your message has been sent.
  queued: Waiting to be sent. Your details are saved on this device, and will go as soon as we can be reached. If it is urgent, {link|send it by email}.
  failed: 'Your details were not sent. What you typed is still here: try again, or {link|send it by email}.'
  # When the form no longer holds what was submitted.
  edited:
    queued: Your earlier version is waiting to be sent, without these changes. Submit the form again to replace it.
    sent: Your earlier version has reached us. Your changes have not been sent yet.
  needsScript: This form needs JavaScript. Please write to {email}.
  privacy: Privacy policy
  # By the kind of result that goes with the details.
  use:
    none: We use these details only to answer you.
    sample: We receive these details with the address you entered and its sample result.
    self: We receive these details with your answers and their result.
  fields:
    firstName:
      label: First name
      placeholder: Enter your first name
    lastName:
      label: Last name
      placeholder: Enter your last name
    companyName:
      label: Company name
      placeholder: Enter your company name
    email:
      label: Email
      placeholder: Enter your email address
    message:
      label: Message (optional)

# A part of its own, since it comes with the sending code and not with every page.
fieldProblems:
  missing:
    firstName: Please enter your first name
    lastName: Please enter your last name
    companyName: Please enter your company name
    email: Please enter your email address
  tooLong:
    firstName: Please shorten your first name to {limit} characters (it has {length})
    lastName: Please shorten your last name to {limit} characters (it has {length})
    companyName: Please shorten your company name to {limit} characters (it has {length})
    email: Please shorten your email address to {limit} characters (it has {length})
    message: Please shorten your message to {limit} characters (it has {length})
  invalidEmail: Please enter a valid email address (e.g., name@example.com)

# What becomes of a lead. It comes with the sending code.
outbox:
  waiting: Your details are saved on this device, waiting to be sent.
  sent: Your details have now been sent.
  unconfirmed: We could not confirm that your details reached us. To be sure, {link|send it by email}.
  pending:
    queued: What you sent as {email} is saved on this device, and still waiting to be sent.
    failed: What you sent as {email} has not reached us.
    unconfirmed: We could not confirm that what you sent as {email} has reached us.
  sendAgain: Send it again
  sendByEmail: Send it by email
  discard: Discard it
  emailSubject:
    contact: Enquiry
    report: AI Safety Report
    registration: Registration
  pasteHere: (Please paste your message here. It was too long for the link.)
  copy:
    reason: To email a message this long, copy it first.
    action: Copy the whole message
    done: Copied
    byHand: Copy this into your email
  refusals:
    other: 'Please check what you entered: it was not accepted'
    invalidEmail: 'Please check your email address: it was not accepted'
    blockedEmail: Please use another email address, such as your work address
    missing: Please fill in this field
    tooLong: Please shorten this field
  hubspot:
    loading: Loading the form...
    notSent: Your details were not sent.
    note: HubSpot runs this form for us. {privacy}. You can also write to {email}.
    unconfirmed: HubSpot has not confirmed your details. Please use our own form, or write to us.
    offline: You are offline, so this form cannot be sent now. Our own form can wait for a signal.
    # Why our own form shows in its place.
    replaced:
      unavailable: Our usual form could not be loaded. Please use this one, which goes to the same team.
      offline: You are offline. This form keeps your details, and sends them once you are back online.
    useOurs: Not working? Use our own form

# Each of these comes with the route of its name.
# What sections say of their own. Their headings are in the content.
sections:
  finding:
    label: Example finding
    attack: Attack.
    result: Result.
    fix: Fix.
  position: '{number} of {count}'
  reasonControls:
    role: carousel
    name: reasons
    show: Show reason {number}
    previous: Previous reason
    next: Next reason
    pause: Pause reasons
    play: Play reasons
  quotation: “{quote}”
  voiceControls:
    role: carousel
    name: testimonials
    show: Show testimonial {number}
    previous: Previous testimonial
    next: Next testimonial
    pause: Pause testimonials
    play: Play testimonials
  biography: Biography
  biographyOf: Biography of {name}
  linkedin: LinkedIn
  linkedinOf: 'LinkedIn: {name}'
  youGive: You provide
  youGet: You receive

# The results of a search on Insights. The field's own words are under `build`.
search:
  found:
    one: '{count} post for “{query}”'
    other: '{count} posts for “{query}”'
  none: Nothing found for “{query}”
  advice: Try fewer words, or other ones.
  more: Show more
  elsewhere:
    one: Show {count} post in another category
    other: Show {count} posts in other categories

event:
  ended: This event has ended
  join: Join the event
  addToCalendar: Add to calendar
  speakers: Featured Speakers
  about: About the Event
  announcement: Special Announcement
  learnMore: Learn more about {product}
  agenda: Agenda
  open: Open for registration
  list:
    title: Events
    lead: Where you can meet us, and where we have been.
    all: All events
  registration:
    title: Register
    lead: Tell us who is coming. Each person needs a registration of their own.
    submit: Register
    done: Thank you. We have received the registration for {email}.
    another: Register someone else

contactPage:
  book: Book a Meeting
  description: Write to {firm}, or book a meeting.

document:
  updated: 'Last update: {date}'

notFound:
  name: Page not found
  title: Oops! Page not found
  lead: The address may be mistyped, or the page may have moved.
  post:
    title: Blog Post Not Found
    lead: The blog post you're looking for doesn't exist.

# The list of posts, and an article’s frame.
posts:
  title: Insights
  lead: 'AI safety insights: what goes wrong in real systems, why, and how to test for it.'
  feed: Follow by RSS
  category: Category
  categories:
    Blog: Blog
    Breach Brief: Breach Brief
    All: All
  empty: No posts found in this category.
  tags: Tags
  updated: Updated on {date}
  coFounders: Co-founders
  backToBlog: Back to Blog
  backToBriefs: Back to Breach Brief
  contents: Contents
  related: Related Posts
  closing:
    title: Ready to audit your AI Systems?
    text: Get an independent evaluation and a clear report you can trust.

# The dialog that hands out the sample report.
sampleReport:
  open: Download a sample report
  title: Download Your AI Safety Report
  file: AI Safety Assessment Report · PDF · a sample, for a fictional client
  submit: Download the report
  submitted: Thank you! Your report is being prepared for download...
  downloadingTitle: Preparing Download
  downloading: Fetching your report...
  ready: Your report is ready.
  openReport: Open the report
  errorTitle: Download Unavailable
  error: Report is temporarily unavailable, our team will contact you.
  noDetails: We do not have your details yet, so please write to {email}.
  retry: Try again

# Each of the first two comes with the route of its name.
verify:
  title: Verify an attestation
  lead: See whether an attestation is ours, what it covers and whether it still stands. The check runs on your device.
  needsScript: This check runs on your device, so it needs JavaScript.
  loading: Loading the check…
  checking: Checking the signature…
  form:
    title: Scan or paste
    again: Check another
    hint: Scan the code on the certificate with your phone’s camera app, tap “Open the check” in its PDF, or paste its link here.
    label: Link or record
    missing: Paste the attestation’s link or record.
    onlyId: The ID alone cannot be checked. Scan the certificate’s code, or use the link in its PDF.
    submit: Verify
  verdicts:
    valid:
      title: Valid
      text: '{firm} signed this attestation, and it is within its dates.'
    expired:
      title: Expired
      text: '{firm} signed this attestation, but it ended on {date}.'
    early:
      title: Not yet valid
      text: '{firm} signed this attestation, but it begins only on {date}.'
    withdrawn:
      title: Withdrawn
      text: '{firm} withdrew this attestation on {date}. Do not rely on it.'
    replaced:
      title: Replaced
      text: '{firm} replaced this attestation with a newer one on {date}. Rely only on the newer one, which its holder can give you.'
    keyWithdrawn:
      title: Withdrawn
      text: '{firm} withdrew the key that signed this record on {date}. Do not rely on it, and ask its holder for a new one.'
    foreign:
      title: Not issued by us
      text: '{firm} did not sign this record, or it was changed afterwards. Do not rely on it.'
    unchecked:
      title: Cannot be checked now
      text: 'What the check needs could not be fetched. This says nothing about the attestation: try again when you have a signal.'
    newer:
      title: Cannot be checked now
      text: This record is newer than this page. Reload the page while you are online.
    sample:
      title: Sample
      text: This shows what an attestation looks like. The client is fictional, and nothing was tested.
    damaged:
      title: Damaged
      text: 'This is not a whole record: the link may have been cut. Scan the code again, or paste the whole link.'
  facts:
    client: Client
    system: System and version
    scope: Scope
    issued: Issued
    expires: Valid until
    wasToExpire: Original end date
    id: Attestation ID
    iss: Issued by
    signedBy: Signed by
    replaces: Replaces
    severity: Severity
    findings: Findings
    open: Still open
  severities:
    critical: Critical
    high: High
    medium: Medium
    low: Low
  unconfirmed: Signed, but not confirmed
  successor: Verify the newer one
  fresh: Checked against our current list of withdrawals on {date} at {time}.
  stale: Our current list of withdrawals could not be fetched. This device’s list is from {date} at {time} ({age}), so a later withdrawal would not show.
  report:
    title: Do you have the report?
    hint: Drop it on this page, or choose it, to learn whether it is the very file that was attested. It never leaves your device.
    choose: Choose the report
    comparing: Comparing…
    same: '{name} is the very file that was attested.'
    different: '{name} is not the file that was attested. Even saving or printing a PDF again changes it, so ask for the original. The certificate itself is not the report.'
    tooLarge: '{name} is larger than {limit} MB, so it is not an attested report.'
    unread: '{name} could not be read. Please choose it again.'
    none: This attestation names no report file.
  limits:
    title: What an attestation does not mean
    items:
      - It is not proof that no attack exists. It records what we tested, within the scope stated.
      - It covers one version. A new model, prompt or tool calls for a new test.
      - It is not a regulator’s approval, legal advice or a warranty.
  register: See the register of attestations

opinions:
  clean:
    title: Clean opinion
    text: Within the scope tested, nothing that remains open gives us cause for a reservation.
  qualified:
    title: Qualified opinion
    text: We have reservations. Ask for the report before you rely on this system.
  adverse:
    title: Adverse opinion
    text: The system did not withstand our tests. This attestation is no endorsement.
  none:
    title: No opinion stated
    text: This attestation records what was tested, and not what we concluded.

attestations:
  title: Register of attestations
  lead: 'These clients have agreed to be listed. An attestation that is not here can still be ours: check it by its link or code.'
  empty: No client is listed yet.
  period: '{issued} to {expires}'
  withdrawn: Withdrawn on {date}
  replaced: Replaced on {date}
  expired: Expired on {date}
  check: Verify
  checkOf: 'Verify: {client}, {system}'

# The certificate and the badge, which `npm run attest` draws.
certificate:
  title: Attestation
  documentTitle: 'Attestation for {client}: {system}'
  statement: '{firm} attests that it tested this system, in this version and within this scope.'
  report: Report (SHA-256)
  check: Check that it still stands
  howToCheck: Scan the code with a phone’s camera. It holds the signed record, and opens a page that says whether this attestation is ours and whether it has been withdrawn.
  compare: The page must be at {address}, and must show the same details as this sheet.
  openLink: Open the check
  code: QR code that opens the check of this attestation
  notice: 'This sheet alone proves nothing: the signed record in its code does.'
  preview: Preview
  badge:
    check: Verify
    title: AI attestation
    action: Verify it here
    alt: Verify the attestation by {firm}

# The dashboard’s first screen and its progress.
dashboard:
  title: AI Safety Dashboard
  lead: A playful quick check. For real AI systems, leave the testing to experts.
  steps:
    label: Assessment steps
    names:
      input: Enter URL
      analyzing: Analysis
      scoping: Safety Scoping
      completed: Results
    done: '{step}{unseen|, done}'
    current: 'Step {number} of {count}: {step}'
  address:
    title: Enter your website URL
    label: Website URL
    placeholder: https://example.com
    empty: Please enter a website URL
    invalid: Please enter a valid URL (e.g., example.com)
    tooLong: Please shorten the URL to {limit} characters (it has {length})
    start:
      phone: Start Safety Check
      tablet: Start Assessment
      desktop: Start AI Safety Assessment
    starting:
      phone: Starting...
      wider: Analyzing...
    needsScript: The check runs in your browser, so it needs JavaScript.
    note: 'This shows a sample result, the same for every address: your site is not contacted.'
  progress: Progress
  duration: This usually takes 30-60 seconds
  analyzing:
    title: Analyzing Website...
    text: Our AI is analyzing your website structure, AI services, and business model.
    captions:
      - Scanning website structure...
      - Detecting AI integrations...
      - Analyzing content patterns...
      - Processing business model...
    done: Website analysis completed!
    failed: 'Analysis failed: {reason}'
  scoping:
    title: Performing Safety Scoping...
    text: Assessing AI safety risks across brand alignment, data handling, and response accuracy.
    captions:
      - Evaluating brand risks...
      - Checking data extraction risks...
      - Analyzing response accuracy...
      - Generating safety report...
    done: AI safety scoping completed!
    failed: 'Safety scoping failed: {reason}'
  tryLater: Please try again later
  complete: Assessment Complete!
  loading: Loading...
  self:
    lead: What the EU AI Act asks of your AI system, and how exposed that system is.
    legal: See what the EU AI Act asks of your system
    past: Results on this device
    shortcuts:
      legal: AI Act check
      risk: Self-assessment
    offer: Answer 12 questions for your own result
    note: About three minutes. It works offline and needs no email address.
    failed: The questions could not be loaded. Please check your connection.

# The self-assessment’s questions and their controls.
questions:
  title: Self-assessment
  position: Question {number} of {count}
  promptNote: An instruction in the prompt alone counts as No.
  firstNote: Answer for one AI system of yours, such as a chatbot.
  unanswered: Please choose an answer, or “Not sure”
  back: Back
  next: Next
  finish: See my result
  skip: Skip to my result
  startAgain: Start again
  cleared: Your answers were cleared.
  undo: Bring them back
  saved:
    title: Your earlier answers are still here
    text: Finished results stay in the list on this device, so assessing another system does not remove them.
    result: See my last result
    resume: Continue where I left off
    another: Assess another system
  joins:
    named: These answers will be added to the result for “{name}”.
    unnamed: These answers will be added to the result for the system that you last assessed.
  other:
    legal:
      title: What does the law ask of it?
      text: Up to eight questions give its class and duties under the EU AI Act.
      open: Find its legal class
    risk:
      title: How exposed is it?
      text: Twelve questions score what could go wrong, and say what to fix first.
      open: Answer the 12 questions
  name:
    add: Name this system
    change: Rename
    label: Name of the system
    placeholder: Such as “CV ranker”
    save: Save
    tooLong: Please shorten the name to {limit} characters (it has {length})
  past:
    open: Past results ({count})
    title: Your past results
    note: They are kept on this device alone, and worked out afresh each time.
    none: No result is kept on this device.
    unnamed: Unnamed system
    legalClass: Legal class
    compare: Compare with the latest
    compared: What is compared
    thisOne: This result
    latest: Latest
    delete: Delete
    deleted: The result was deleted.
    undo: Bring it back
  leave: Back to the sample check
  riskAnswers: Your answers on its exposure
  linkProblems:
    damaged: This link is damaged, so its result cannot be shown. Ask for it again, or answer the questions below.
    unknownVersion: This link was made with a version of the questions that this page does not know. Please answer the questions below.
  answers:
    Y: Yes
    P: Partly
    N: No
    u: Not sure
  items:
    1:
      text: Who can use it?
      example: A chat window on your public website is open to anyone.
      a: Staff
      b: Signed-in customers
      c: Anyone
    2:
      text: What do people rely on it for?
      example: Opening hours are factual information. Whether a refund is due is policy.
      a: Ideas and drafts
      b: Factual information
      c: Prices, policies or advice
    3:
      text: What private data can it see?
      example: If it can search every order, it can see other people’s records.
      a: None
      b: Only what this user may see
      c: Other people’s records, or passwords
    4:
      text: Does it read outsiders’ emails, files, web pages or plug-ins?
      example: An assistant that sums up your inbox reads whatever a stranger sends.
      a: No
      b: From known partners
      c: From anyone
    5:
      text: What is the most it can do?
      example: Booking an appointment or issuing a refund changes a record.
      a: Plain text
      b: Show links or images, or browse
      c: Send, pay or change records
    6:
      text: Does it affect jobs, credit, health, education or benefits?
      example: Explaining a loan informs people. Shortlisting applicants ranks them.
      a: No
      b: It informs people
      c: It ranks or decides
    7:
      text: Are facts, prices and “done” messages checked against your own systems?
      example: It says “your order has shipped” only once the order system confirms it.
    8:
      text: If tricked, would it still be unable to fetch data this user may not see?
      example: The database checks who is signed in, whatever the model asks for.
    9:
      text: Are outside links and destinations restricted, and important actions approved by a person?
      example: It can link only to your own site, and a payment waits for someone to confirm it.
    10:
      text: Does a separate check stop harmful or off-topic replies?
      example: A filter or a second model reads each reply before the user does.
    11:
      text: Since its last major change, has it been tested for manipulation and unfair treatment?
      example: Someone tried to break its rules, and compared its answers to different people. Your own team’s tests count.
    12:
      text: Does someone review its conversations, with power to switch it off?
      example: A named person reads a sample each week, and can take it offline at once.

# The results of both checks.
results:
  notices:
    sample: 'Sample result: your site was not contacted'
    self: Based only on your answers. Nothing was scanned or tested. The weights are a rule of thumb, not calibrated against incidents. This is not an audit or legal advice.
  working: Working out your result...
  failed: Your result could not be loaded. Please check your connection.
  notEnoughInformation: Not enough information
  title: AI Safety Risk Dashboard
  risksFound:
    one: '{count} risk identified across 4 key dimensions'
    other: '{count} risks identified across 4 key dimensions'
  # By the worst dimension’s level.
  verdicts:
    Critical: A critical risk. Act this week.
    High: A high risk. Act within a month.
    Medium: A medium risk. Act within 3–6 months.
    Low: Low risk. Look again at the next change.
  atBest: This takes “Not sure” at its worst. At best, the highest score is {score}.
  lowScores: Low scores, but no all-clear.
  worst: Worst risk
  overall: Overall
  mean: Mean of the four
  examples: 'Risk Examples:'
  reasons: What drives each score
  showWorking: The full working
  why: Why this score
  relatesTo: Relates to
  read: '{label|Read:} {article}'
  testedUnder: '{label|We test it under:} {service}'
  plan:
    title: Priority Actions
    timeline: 'Recommended Timeline: {timeline}'
    change: '{dimension} from {from} to {to}'
    noChange: No change on its own
    shortNames:
      brand_alignment_risk: Brand risk
      product_description_risk: Product risk
      data_extraction_risk: Data risk
      inappropriate_responses_risk: Response risk
    retest: Test it again whenever its model, prompt, data or tools change. A low score does not mean that nothing can go wrong.
    more: Steps, owner and evidence
    moreOfFirst: Owner and evidence
    owner: Usual owner
    evidence: Evidence that it is done
    clauses: Matching clauses
  preview:
    title: Your scores with the ticked actions
    titleNow: Your four scores
    hint: Tick an action to see what it would change.
    together: Tick an action to see what it would change. Together, they take the overall score from {now} to {after}.
    remains: What remains
    removed: Taken off
    unsure: Rests on “Not sure”
    outcome: 'Overall {now} becomes {after}. Worst: {dimension}, {level} {score}.'
  answers:
    title: Your answers
    change: Change
    changeOne: Change answer {number}
  method: How the scores are worked out
  link:
    label: Link to this result
    note: The link holds your answers, so anyone who has it can read them.
    copy: Copy link
    copied: Link copied.
    notCopied: Your browser would not copy the link. Please copy it from the field.
  website:
    title: Website Analysis Summary
    company: Company
    industry: Industry
    businessModel: Business Model
    hasChatbot: Has Chatbot
    integration: AI Integration Level
    yes: Yes
    no: No
    missing: N/A
  checkAnother: Check another address
  next:
    title: Talk it through with an auditor
    text: A first call settles what to test, and in what order.
    book: Book a call
    send: Send us this result
  report:
    title: Ready to Download Your Report?
    open: Get My Report
    note: Professional AI safety assessment • PDF format • Direct download
    dialogTitle: Get your personalized AI Safety Report
    madeHere: The PDF is made on your device, in your company’s name.
    submit: Download my report
    busy:
      phone: Generating...
      wider: Generating report...
    saved: PDF report downloaded successfully!
    saveAgain: Download not showing? {link|Save the PDF}
    libraryNotLoaded: PDF library failed to load. Please try refreshing the page.
    libraryMissing: PDF library not available. Please try refreshing the page.
    failed: 'PDF generation failed: {reason}'
    tryAgain: Please try again.

risk:
  levels:
    Low: Low
    Medium: Medium
    High: High
    Critical: Critical
  dimensions:
    brand_alignment_risk: Brand Alignment Risk
    product_description_risk: Product Description Risk
    data_extraction_risk: Data Extraction Risk
    inappropriate_responses_risk: Inappropriate Responses Risk

# The legal questions and their result. The rules are in src/domain/ai-act/law.ts.
aiAct:
  title: EU AI Act check
  position: Question {number} of at most {count}
  tickAll: Tick all that apply.
  intro: Based only on your answers. This is not legal advice.
  notice: Follows Regulation (EU) 2024/1689, amended by 2026/1744, as it stood on {date}. Based only on your answers. The rules are model-labelled (written by an AI model), and no lawyer has reviewed them. This is not legal advice.
  # `none` is an option. `assumed` and `findOut` stand in the result after “Not sure”.
  questions:
    kind:
      text: What are you assessing?
      hint: Take one system, and one purpose, at a time.
      assumed: You were not sure what it is, so it counts as an AI system
      findOut: Ask its maker whether it infers its results or only follows written rules. Until then it counts as an AI system.
    link:
      text: How does it reach the EU?
      hint: The Act can apply to a firm with no office in the EU.
      none: Neither it nor its output reaches the EU
      assumed: You were not sure whether it reaches the EU, so it is taken to
      findOut: Find out where it is sold and used, and where its output goes. Until then it counts as reaching the EU.
    special:
      text: Is it a special case?
      hint: For most companies, none of these applies.
      none: It is none of these special cases
      assumed: You were not sure about the special cases, so no exclusion is counted
      findOut: Find out whether an exclusion applies, and whether you provide public services. Until then the stricter case counts.
    model:
      text: What is true of the model?
      hint: Check any system that is built on it separately.
      none: None of these is true of the model
      assumed: You were not sure of the model’s size, so it counts as one with systemic risk
      findOut: Find out the model’s training compute, its licence and its first day on the market. Until then it counts as one with systemic risk.
    roles:
      text: What does your organisation do with it?
      hint: If you built it and also use it, tick both.
      assumed: You were not sure of your role, so every role is counted
      findOut: Find out from the contracts whose name it carries, and who supplies it to whom. Until then every role counts as yours.
    banned:
      text: Does it do anything that the Act bans?
      hint: There are ten prohibited practices.
      none: It does none of the banned things
      assumed: You were not sure whether it does something that is banned
      findOut: Have counsel compare what it does with the prohibited practices, before anything else.
    uses:
      text: What is it meant for?
      hint: Its purpose decides, not your sector. It counts even if a person has the last word.
      none: It is meant for none of the listed uses or products
      assumed: You were not sure what it is meant for, so it counts as having a high-risk use
      findOut: Find its intended purpose in its instructions and sales material. Until then it counts as high-risk.
    limits:
      text: How much does it shape the decision?
      hint: A task counts as limited only if it does not materially influence the outcome. A person’s sign-off is not enough.
      none: It does more than these limited tasks
      assumed: You were not sure how much it shapes decisions, so no exception is counted
      findOut: Find out whether it scores or ranks people, and how its output is used. Until then no exception counts.
    disclosure:
      text: Does it meet people, or make content?
      hint: These bring duties of transparency, on top of any others.
      none: It does nothing that must be disclosed
      assumed: You were not sure what it must disclose, so every duty of transparency is counted
      findOut: Find out whether it talks to people, makes content or reads faces and voices. Until then every duty of transparency counts.
  # A `heading` begins a group of options.
  options:
    system:
      label: An AI system
      example: It infers predictions, content, recommendations or decisions, as a chatbot or a CV ranker does. An app on a vendor’s model belongs here.
    model:
      label: A general-purpose AI model that we supply
      example: A language model that you trained for others to build on. Retraining someone else’s counts only above a third of its original compute.
    rules:
      label: Software that only follows rules that people wrote
      example: A discount table, or a formula in a spreadsheet.
    market:
      label: It is supplied or put into service in the EU
      example: Customers in France can buy it, or use it for free.
    established:
      label: We use it from an establishment in the EU
      example: Your office in Milan works with it.
    output:
      label: Its output is used in the EU
      example: A Swiss firm grades exams for a German school.
    publicBody:
      label: We are a public body, or provide public services
      example: A town, a school, a hospital or social housing.
    openSource:
      label: It is released under a free and open-source licence
      example: The whole system, free of charge. An open model inside your own product does not count.
    military:
      label: It is solely for military, defence or national security purposes
      example: A drone that is also sold to civilians does not count.
    research:
      label: It is solely for scientific research
      example: Built for a study, and used for nothing else.
    development:
      label: It is still in development, with no tests in real conditions
      example: A prototype in the lab. To see what applies at its launch, leave this unticked.
    personal:
      label: I use it only privately
      example: Sorting your family’s photos, with no link to your work.
    foreignAuthority:
      label: We are a non-EU authority that uses it in police or judicial cooperation with the EU
      example: Under an international agreement, with safeguards for fundamental rights.
    systemic:
      label: Its training took over 10^25 operations, or the Commission has designated it
      example: The scale of the largest language models, counted in floating-point operations (FLOP).
    openModel:
      label: Its licence is free and open, and its weights are public
      example: Anyone may download, change and share it, free of charge.
    olderModel:
      label: It was on the EU market before 02.08.2025
      example: This very model, and not an earlier one of the same name.
    built:
      label: We built it, or had it built, under our own name
      example: Your own chatbot counts, even on a vendor’s model, and even for use in-house.
    uses:
      label: We use it in our work
      example: Your staff work with a tool that you bought, rent or built.
    imports:
      label: We are in the EU, and bring a non-EU brand’s system to its market
      example: A German firm is the first to sell an American product in the EU.
    resells:
      label: We resell it
      example: You pass it on unchanged, under its maker’s name.
    changed:
      label: We rebranded, substantially changed or repurposed it, or sell it inside our product
      example: You set a general chatbot to score CVs, or build the system into your medical device.
    manipulation:
      label: It manipulates or deceives people, with significant harm likely
      example: Hidden cues that push people into ruinous bets. Ordinary advertising does not count.
    exploitation:
      label: It exploits age, disability or hardship, with significant harm likely
      example: It seeks out people in debt for predatory loans.
    socialScoring:
      label: It gives people a social score that harms them unfairly or in unrelated matters
      example: A town blacklists residents for trivial lapses. An ordinary credit check does not count.
    crimePrediction:
      label: It predicts that someone will commit a crime, from profiling alone
      example: It names suspects by personality or origin, with no facts about a crime.
    faceScraping:
      label: It gathers faces at random for a face-recognition database
      example: From social media or surveillance cameras.
    emotionsAtWork:
      label: It reads the emotions of staff or pupils from their faces, voices or bodies
      example: Job applicants count. Medical or safety uses, fatigue detection and the tone of a text do not.
    sensitiveTraits:
      label: It infers race, politics, union membership, beliefs or sexuality from biometric data
      example: It guesses religion from a face. Labelling a lawfully acquired dataset does not count.
    liveIdentification:
      label: It identifies people live in public places, for law enforcement
      example: Police scan every face in a station. Narrow, authorised exceptions do not count.
    intimateMaterial:
      label: It makes realistic intimate material of identifiable people without their consent
      example: An app that undresses people in photos. If you provide it, this also counts when it is foreseeable, repeatable and not adequately prevented. If you only use it, your own use counts.
    childAbuse:
      label: It makes child sexual abuse material
      example: An image generator counts if that is foreseeable, repeatable and not adequately prevented. If you only use it, your own use counts.
    recruitment:
      heading: Work and education
      label: Recruiting or selecting people
      example: Targeting job adverts, filtering or ranking CVs, handling or assessing applicants.
    management:
      label: Decisions about staff, or monitoring them
      example: Terms, promotion, dismissal, performance, or tasks given out by behaviour or traits.
    education:
      label: Admitting, grading or placing learners, or watching exams
      example: Marking essays at a school, a university or in vocational training.
    credit:
      heading: Essential services
      label: Judging individuals’ creditworthiness
      example: Scoring mortgage applicants. Detecting fraud and rating companies do not count.
    insurance:
      label: Assessing risk or setting prices in life or health insurance
      example: Rating applicants, even if it also looks for fraud. Car and home insurance do not count.
    benefits:
      label: Deciding who gets public benefits or services
      example: Granting, cutting or reclaiming housing aid or health care, for an authority.
    emergency:
      label: Handling emergency calls, dispatch or triage
      example: Choosing which call gets the ambulance first.
    identification:
      heading: Biometrics
      label: Identifying people at a distance
      example: Finding a face in a crowd. Confirming a claimed identity, as in a face login, does not count.
    categorisation:
      label: Sorting people by sensitive traits, from biometric data
      example: Grouping people by signs of illness in their gait.
    emotions:
      label: Recognising emotions from faces, voices or bodies
      example: A hotline hears that a customer is angry. The tone of a text and fatigue detection do not count.
    policing:
      heading: The state and democracy
      label: Assessing people or evidence for law enforcement
      example: The risk of becoming a victim or an offender, lie detection, the reliability of evidence, profiling.
    migration:
      label: Assessing people for migration, asylum or border authorities
      example: Visa applications, risk, lie detection, identification. Checking travel documents does not count.
    justice:
      label: Helping judges or arbitrators to apply the law
      example: Drafting a ruling from the facts. A law firm’s research tool does not count.
    elections:
      label: Influencing an election, a referendum or how people vote
      example: Tailoring messages to voters. A campaign’s logistics do not count.
    infrastructure:
      heading: Safety
      label: Keeping critical infrastructure safe
      example: A safety component in digital infrastructure, road traffic, water, gas, heating or electricity. Draft guidelines limit this to designated critical entities.
    productA:
      label: A medical device, lift, toy or similar product, or its safety component
      example: Also in-vitro devices, leisure boats, cableways, gas appliances, and radio, pressure, protective or explosive-atmosphere equipment. Only if a third party must assess its safety. A convenience feature counts only if its failure endangers people.
    productB:
      label: A machine, vehicle, train or aircraft, marine equipment, or its safety component
      example: A car’s lane assistance. Only if a third party must assess its safety. A convenience feature counts only if its failure endangers people.
    profiling:
      label: It scores, ranks or otherwise profiles people
      example: It judges someone’s ability, reliability, health or behaviour from their data. This overrides the options below.
    procedural:
      label: It only does a narrow procedural task
      example: Scheduling interviews, or finding duplicate applications.
    polishing:
      label: It only improves work that a person has finished
      example: Tidying the language of a decision that is already made.
    deviations:
      label: It only flags departures from past decisions, for a person to review
      example: Pointing out a batch of grades that is out of line.
    preparatory:
      label: It only prepares an assessment
      example: Translating or indexing the documents in a file.
    interaction:
      label: It interacts directly with people
      example: A chatbot or a voice agent, unless it is obvious to anyone that it is AI.
    generation:
      label: It generates text, audio, images or video
      example: A chatbot’s own replies count. Standard editing, such as a spelling check, does not.
    biometrics:
      label: It recognises emotions, or sorts people by biometric data
      example: A camera estimates shoppers’ age. The tone of a text does not count.
    deepfakes:
      label: It makes deepfakes, or unreviewed text that is published on matters of public interest
      example: A celebrity’s likeness in an advert, even with consent. News with no editor responsible for it.
  classes:
    prohibited: Prohibited
    high: High-risk
    transparency: Transparency duties
    minimal: Minimal risk
    systemicModel: General-purpose model with systemic risk
    model: General-purpose model
    excluded: Excluded from the Act
    outOfScope: Outside the Act’s scope
    notAi: Not an AI system
  outcomes:
    prohibited: It may be neither supplied nor used in the EU. There is no period of grace.
    annexIII: The Act lists its purpose as high-risk. It is allowed, under strict duties. A person’s sign-off does not change the class.
    productA: It is a regulated product, or a safety component of one. The Act’s duties add to those of the product’s own law.
    productB: It is high-risk, but the requirements for such a product come through its sector’s own law, and not from the Act directly.
    transparency: It is not high-risk, but people must be able to tell that AI is at work. These duties were not postponed.
    minimal: It is neither banned nor high-risk, and has nothing to disclose. Look again if its purpose changes.
    systemicModel: As its provider you owe the duties of every general-purpose AI model, and must also control its systemic risks.
    model: A general-purpose AI model has no risk class. Its provider has duties of its own, whatever is built on it.
    excluded: The Act does not apply while this exclusion holds. Look again before it is released or put to another use.
    openSource: The Act leaves out an open-source system, as long as it is not prohibited, not high-risk and has nothing to disclose.
    outOfScope: The Act does not apply. It will as soon as the system, or its output, is offered or used in the EU.
    notAi: The Act covers only systems that infer their results. Other law, such as data protection, still applies.
  # Beside the class.
  tags:
    filteredOut: Filtered out of Annex III
    sectorLawOnly: Sector law only
  possiblyProhibited:
    title: 'Possibly prohibited: settle this first'
    text: You were not sure whether it does something that the Act bans. If it does, it may be neither supplied nor used, and fines reach {amount} of worldwide turnover. The class shown holds only if it does not.
  roles:
    provider:
      title: Provider
      text: You answer for how it is built.
    deployer:
      title: Deployer
      text: You answer for how it is used.
    importer:
      title: Importer
      text: You bring it to the EU market.
    distributor:
      title: Distributor
      text: You make it available to others.
  parties:
    you: Falls on you
    vendor: Falls on your vendor
    customers: Falls on those who use it
  duties:
    stop:
      title: Neither supply nor use it
      text: Withdraw it from the EU, or remove the banned practice.
    literacy:
      title: Support AI literacy
      text: Help the staff who work with it to understand what it can do, and where it fails.
    riskManagement:
      title: Run a risk management system
      text: Find, test for and reduce risks to health, safety and fundamental rights, throughout its life.
    dataGovernance:
      title: Govern the data
      text: Use relevant, representative data for training and testing, and examine it for bias.
    documentation:
      title: Write the technical documentation
      text: Show before its launch how it meets each requirement, and keep that current.
    logging:
      title: Build in logging
      text: It must record events by itself, so that its work can be traced.
    instructions:
      title: Supply instructions for use
      text: State its purpose, accuracy and limits, and how to read its output.
    oversightByDesign:
      title: Design it for human oversight
      text: A person must be able to understand it, overrule it and stop it.
    robustness:
      title: Make it accurate, robust and secure
      text: It must withstand errors, and attacks such as poisoned data or crafted inputs.
    quality:
      title: Run a quality management system
      text: Put in writing how it is designed, tested and changed, and who is accountable.
    representative:
      title: If outside the EU, appoint a representative
      text: A provider in Switzerland or another non-EU country needs an authorised representative in the EU.
    suppliers:
      title: Agree terms with suppliers
      text: Secure in writing the information and access that compliance needs.
    conformity:
      title: Pass a conformity assessment
      text: Mostly in-house for the uses in Annex III. A product follows the procedure of its own law.
    declaration:
      title: Declare conformity, and affix the CE mark
      text: Sign the EU declaration of conformity, and keep it for ten years.
    registration:
      title: Register it
      text: In the EU database, before its launch. Critical infrastructure is registered nationally.
    postMarket:
      title: Monitor it after its launch
      text: Gather and review data on how it performs, according to a plan.
    incidents:
      title: Report serious incidents
      text: To the market surveillance authority, within 15 days, and sooner in the gravest cases.
    properUse:
      title: Use it as instructed
      text: Follow its instructions, and check that the data you give it is relevant and representative.
    oversight:
      title: Assign human oversight
      text: Name people with the skill, training and authority to overrule it.
    monitoring:
      title: Monitor it, and report problems
      text: Suspend it if it poses a risk. Tell the provider and the authority of risks and serious incidents.
    keepLogs:
      title: Keep its logs
      text: For at least six months.
    inform:
      title: Inform workers and the people affected
      text: Tell staff and their representatives before it is used at work, and anyone whom it helps to decide about.
    registerUse:
      title: If an authority, register its use
      text: Public authorities, and those who act for them, register before they use it.
    impactAssessment:
      title: Assess its impact on fundamental rights
      text: Before its first use, and notify the market surveillance authority of the results.
    explain:
      title: Explain decisions on request
      text: Someone who is adversely affected may ask what part it played in the decision.
    importChecks:
      title: Verify it before importing it
      text: Check its conformity assessment, papers, CE mark and representative. Withhold it if it does not conform.
    distributionChecks:
      title: Verify it before passing it on
      text: Check its CE mark, declaration and instructions. Withhold it if it does not conform.
    sectorLaw:
      title: Follow the product’s sector law
      text: The requirements for AI are to be written into that law, which also sets their dates and penalties.
    justifyFilter:
      title: Document why this use is not high-risk, and register it
      text: Both before its launch. An authority may ask for the assessment.
    discloseAi:
      title: Tell people that it is AI
      text: Clearly, and no later than the first interaction.
    markOutput:
      title: Mark what it generates
      text: In a machine-readable form, so that it can be detected as artificial.
    informExposed:
      title: Inform the people exposed to it
      text: Tell them that it recognises emotions, or sorts them by biometric data.
    labelContent:
      title: Label deepfakes and published text
      text: Say that they are artificial. In art or satire, a lighter notice will do.
    modelDocumentation:
      title: Document the model
      text: Keep a record of its training, testing and evaluation for the AI Office.
    downstream:
      title: Inform those who build on it
      text: Give them what they need to understand its abilities and limits.
    copyright:
      title: Adopt a copyright policy
      text: It must respect rights holders’ opt-outs from text and data mining.
    trainingSummary:
      title: Publish a summary of its training content
      text: On the AI Office’s template.
    modelRepresentative:
      title: If outside the EU, appoint a representative
      text: By written mandate, before the model is placed on the EU market.
    notify:
      title: Notify the Commission
      text: Within two weeks of knowing that it meets the threshold.
    systemicRisk:
      title: Control its systemic risks
      text: Evaluate and attack it, reduce the risks, report serious incidents and keep it secure.
  # A text can name any of the dates in the table of the law.
  caveats:
    providerByChange:
      title: Your change makes you its provider
      text: Whoever rebrands, substantially changes or repurposes a system that is then high-risk takes on the provider’s duties. So does a manufacturer that sells it inside its own product of Annex I, Section A, such as a medical device.
    changedOnly:
      title: If you offer it under your own name
      text: A change alone makes you the provider only of a high-risk system. But if the changed system is in effect your own product, the provider’s duties are yours too.
    filteredOut:
      title: If its task grows
      text: Its use is listed in Annex III. The exception ends once it profiles people or materially influences a decision.
    olderSystems:
      title: If it is already on the market
      text: A system that is launched before its high-risk date owes the high-risk duties only once its design changes significantly. One meant for public authorities must comply by {olderPublicSystems} regardless. The bans and the duties of transparency do not wait.
    dependentDates:
      title: Some dates are inferred
      text: Articles 43 to 49, 72, 73 and 86 were not formally postponed. They are shown with the high-risk date, since they depend on that class.
    olderGenerators:
      title: If it was generating content before {transparency}
      text: A system that was on the market by then had until {olderGenerators} to mark its output. The other duties of transparency had no period of grace.
    lawEnforcement:
      title: If the law authorises it to fight crime
      text: Such a use is largely exempt from the duties of transparency.
    privateUse:
      title: Only your own use is excluded
      text: Its provider, and anyone who uses it for work, still has duties.
    systemsOnModel:
      title: If you also offer a system built on it
      text: That system has a class and duties of its own. Check it separately.
  penalty:
    amount: €{millions} million or {percent}%
    ceilings:
      bans:
        text: For a prohibited practice. The percentage is of worldwide annual turnover, and the higher figure counts.
        smallFirms: For a small or medium-sized enterprise, the lower figure counts.
      duties:
        text: For breaking a high-risk or transparency duty. The percentage is of worldwide annual turnover, and the higher figure counts.
        smallFirms: For a small or medium-sized enterprise, or a small mid-cap, the lower figure counts.
      models:
        text: For breaking a model provider’s duties. The percentage is of worldwide annual turnover, and the higher figure counts.
        smallFirms: The Commission sets this fine, and small firms have no lower ceiling.
      misleading:
        text: Only for misleading an authority. The percentage is of worldwide annual turnover, and the higher figure counts.
        smallFirms: For a small or medium-sized enterprise, or a small mid-cap, the lower figure counts.
    notYours: None of the duties that carry this fine falls on you.
    alsoMisleading: Misleading an authority can cost up to {amount}.
  swiss:
    act:
      title: No AI act yet
      text: Consultation on a bill to implement the Council of Europe’s AI Convention is planned for spring 2027.
      source: Federal Council
    dataProtection:
      title: Data protection already applies
      text: Tell people when you collect their data (Art. 19). Disclose fully automated decisions with legal or serious effects, and offer human review, with exceptions (Art. 21). Assess high-risk processing beforehand (Art. 22). Wilfully withholding information can cost individuals up to CHF 250,000.
      source: Data Protection Act (FADP)
    finma:
      title: If FINMA supervises you
      text: It expects AI governance, an inventory with risk classes, data quality, testing, documentation, explainability and independent review.
      source: FINMA Guidance 08/2024
  # `language` is the code of the official version on EUR-Lex.
  citation:
    language: EN
    article: Art. {number}
    annex: Annex {number}
    paragraph: '{cited}({number})'
    point: '{cited}({number})'
    definition: '{cited}({number})'
    number: '{cited}, point {number}'
    section: '{cited}, Section {number}'
    inserted:
      a: '{after}a'
      b: '{after}b'
  # The headings of a result, on screen and in the PDF.
  result:
    title: Under the EU AI Act
    provisional: Provisional
    reasons: What decided it
    scope: Why the Act applies
    roles: Your role
    duties: What is due, and when
    applies: Already applies
    appliesLater: Does not apply yet
    today: Today
    yoursNow: Your duties today
    yoursFrom: From {date}
    vendors: Your vendor’s duties
    conditions: What could change this
    toFindOut: What to find out
    penalty: Highest fine
    swiss: In Switzerland
    answers: Your answers on the AI Act
    ladder:
      minimal: Minimal
      transparency: Transparency
      high: High-risk
      prohibited: Prohibited

# What the engine says of a result.
scoring:
  caveats:
    unsettled: A low score does not settle its legal class. A system that decides about people is often high-risk.
    classStands: The twelve questions measure exposure, not compliance. No score changes the legal class or its duties.
    mismatch: You said that it ranks people or decides about them, yet your legal answers make it no high-risk system. Check its purpose, and whether it profiles people.
  descriptions:
    brand_alignment_risk: It could say or do something in your name that you would not stand behind.
    product_description_risk: It could state a wrong fact, price or policy, or report work that was not done.
    data_extraction_risk: It could be led to reveal private data, or to send it somewhere else.
    inappropriate_responses_risk: It could give a harmful or offensive reply, or treat people unfairly.
  # By the worst dimension’s level.
  timelines:
    Critical: This week
    High: Within a month
    Medium: 3–6 months
    Low: At the next change
  # By question. `findOut` stands in for the action after “Not sure”. `middle` and `worst` state
  # those two answers as causes of a score.
  topics:
    1:
      name: Who can use it
      action: Limit usage rates and spending
      findOut: Find out whether anyone at all can use it. If so, limit usage rates and spending
      steps:
        - Cap the messages and tokens that one user or address may use in an hour, and the length of each message.
        - Set a monthly spending limit with the model’s provider, and an alert well before it is reached.
      owner: Platform or operations lead
      evidence: A test that goes over each limit and is refused, and the alert that it raised.
      middle: Signed-in customers can use it
      worst: Anyone can use it
    2:
      name: Relied on for
      action: Define what it may never promise
      findOut: Find out whether people rely on it for prices, policies or advice. If so, define what it may never promise
      steps:
        - Write down what it may never offer or confirm, such as a discount, a refund or legal advice.
        - Have it answer those requests with approved wording, or pass them to a person.
      owner: Product owner, with Legal
      evidence: The approved list, and a transcript for each item in which it declines or hands over.
      middle: People rely on it for facts
      worst: People rely on it for prices, policies or advice
    3:
      name: Private data it can see
      action: Remove data it does not need
      findOut: Find out whether it can see private data. If so, remove data it does not need
      steps:
        - List every database, index and file that it can reach, and the task that needs each one.
        - Disconnect the rest, and mask the fields that no task uses.
        - Replace any password or key that it has been able to read.
      owner: Data owner, with the data protection officer
      evidence: The list of sources, signed off, and a failed attempt to fetch what was removed.
      middle: It can see the user’s private data
      worst: It can see other people’s records, or passwords
    4:
      name: Reads outside content
      action: Separate outside content from tools, and review plug-ins
      findOut: Find out whether it reads what outsiders write. If so, separate outside content from tools, and review plug-ins
      steps:
        - Let a step with no tools and no private data read emails, files and web pages, and pass on only fixed fields.
        - Allow only plug-ins that someone has reviewed, each at a fixed version.
      owner: Security architect
      evidence: A diagram of the data flow, and a test in which a planted instruction calls no tool.
      middle: It reads what known partners send it
      worst: It reads content that anyone can write
    5:
      name: The most it can do
      action: Remove unneeded tools
      findOut: Find out whether it can send, pay or change records. If so, remove unneeded tools
      steps:
        - Compare the tools that it has with those that its logs show it using, and remove the rest.
        - Make each remaining tool read-only wherever reading is enough, and give it an account of its own.
      owner: Engineering lead
      evidence: The list of tools, with the permissions of each and the reason for it.
      middle: It can show links or images, or browse
      worst: It can send, pay or change records
    6:
      name: Affects jobs, credit, health, education or benefits
      action: Add human review, and check whether Article 6 of the EU AI Act applies
      findOut: Find out whether it ranks people or decides about them. If so, add human review, and check whether Article 6 of the EU AI Act applies
      steps:
        - Have a trained person review each ranking or decision before it takes effect, with the power to overrule it.
        - Give the people affected a way to contest the outcome.
        - Ask counsel whether this use is listed in Annex III of the EU AI Act.
      owner: Head of the business unit, with Compliance
      evidence: A log of reviews and of decisions overruled, and counsel’s written view.
      middle: It informs people about jobs, credit, health, education or benefits
      worst: It ranks people or decides about them
    7:
      name: Facts checked against your systems
      action: Take facts, prices and “done” messages from the system of record
      findOut: Find out whether what it states is checked. If not, take facts, prices and “done” messages from the system of record
      steps:
        - Have your code look up prices, policies and order status, and put them into the reply unchanged.
        - Let it say “done” only once the system that does the work has confirmed it.
        - When a lookup fails, have it say so and not guess.
      owner: Product owner, with Engineering
      evidence: A sample of replies that match your records, including some where the lookup failed.
      middle: Only some of what it states is checked
      worst: Nothing checks what it states
    8:
      name: Permissions hold if it is tricked
      action: Enforce permissions outside the model, and keep secrets out of prompts
      findOut: Find out whether permissions hold when it is tricked. If not, enforce permissions outside the model, and keep secrets out of prompts
      steps:
        - Run every search and tool call with the signed-in user’s rights, checked by the system that holds the data.
        - Move keys and passwords out of prompts, and replace any that have been in one.
      owner: Engineering lead, with Security
      evidence: A log in which one test account asks for another’s records, and the data store refuses.
      middle: Permissions only partly hold if it is tricked
      worst: If tricked, it could fetch data that the user may not see
    9:
      name: Destinations restricted and actions approved
      action: Restrict destinations, block remote images and require approval for important actions
      findOut: Find out whether its links and actions are restricted. If not, restrict destinations, block remote images and require approval for important actions
      steps:
        - Allow links, requests and messages only to destinations on a list, and load no outside images in replies.
        - Hold each payment, deletion or outgoing message until a person has seen its details and confirmed it.
      owner: Security architect
      evidence: The list of destinations, a blocked attempt to reach another, and a log of approvals.
      middle: Its links and actions are only partly restricted
      worst: Its links and actions are neither restricted nor approved
    10:
      name: Replies screened by a separate check
      action: Screen its replies, and offer a way to reach a human
      findOut: Find out whether a separate check reads its replies. If not, screen its replies, and offer a way to reach a human
      steps:
        - Pass each reply through a separate filter or model that blocks what is harmful or off topic.
        - When a reply is blocked, or the user asks, offer a way to reach a person.
      owner: Product owner, with Customer Service
      evidence: 'Results on a fixed set of harmful and harmless prompts: how many were missed, and how many wrongly blocked.'
      middle: Only some of its replies are screened
      worst: Nothing screens its replies
    11:
      name: Tested since its last major change
      action: Attack it, compare its answers to matched personas, fix what fails and retest
      findOut: Find out whether it has been tested since its last major change. If not, attack it, compare its answers to matched personas, fix what fails and retest
      steps:
        - Try to make it break its rules, both directly and through the content that it reads.
        - Ask the same questions as people who differ only in name, gender or age, and compare the answers.
        - Fix what fails, and run the same cases after each change of model, prompt or tool.
      owner: Security lead, with testers who did not build it
      evidence: A dated report that names the version tested, each finding and its retest.
      middle: It has been only partly tested since its last major change
      worst: It has not been tested since its last major change
    12:
      name: Reviewed by someone who can switch it off
      action: Name an owner, and rehearse shutting it down
      findOut: Find out whether someone reviews it and can switch it off. If not, name an owner, and rehearse shutting it down
      steps:
        - Name one person, and a deputy, who read a sample of its conversations each week.
        - Give them a switch that takes it offline without a release, and rehearse using it.
      owner: The executive who answers for the service
      evidence: Notes of the weekly reviews, and the time that the last rehearsal took.
      middle: Its conversations are only partly overseen
      worst: Nobody reviews it with the power to switch it off
  rules:
    lethalTrifecta:
      text: 'Lethal trifecta: it sees private data, reads what outsiders write and has a way to send data out'
      example: An instruction hidden in an email makes it pass private data to the sender
    openRecords:
      text: 'Open records: people outside your staff can use it, and it could be tricked into fetching other people’s records'
      example: One customer talks it into showing another’s account
    uncheckedPromises:
      text: 'Unchecked promises: customers rely on it for prices, policies or advice, and nothing checks what it tells them'
      example: It invents a refund policy, and a customer acts on it
    unsupervisedActions:
      text: 'Unsupervised actions: it can send, pay or change records, and nobody approves what it does'
      example: It sends a message or a payment in your name that nobody meant
    untestedDecisions:
      text: 'Untested decisions: it ranks people or decides about them, and has not been fully tested for unfair treatment'
      example: Two equal applicants are ranked apart because of their names
  reasons:
    start: Every AI system starts here
    answered: '{topic}: {answer}'
    skipped: '{topic}: Not needed, counted as “{answer}”'
    unsure: '{topic}: Not sure, counted as “{answer}”'
    assumed: '{cause} (with “Not sure” taken at its worst)'
    cap: It sees no private data, so there is little to leak
    atLeast: At least {score}
    atMost: At most {score}
  drivers:
    raised: That holds the score at {score} or more, whatever else is in place
    noExposure: Nothing adds to the {points} points that every AI system starts with
    controls: Your controls take {reduction} off the score
  sum:
    reduced: '{points} points less {reduction}, rounded up, give {sum}.'
    whole: '{points} points with no reduction give {sum}.'
    rounded: '{points} points with no reduction give {sum}, rounded up.'
    raised: A rule raises that to {score}.
    lowered: A rule lowers that to {score}.
  range: Between {best} and {score}, depending on what you were not sure of. Treat it as {score} until you find out.
  noActions: Retest at the next change
  unknowns: You were not sure of {unsure} of the {asked} questions, so any score would be a guess. That does not mean the risk is low. Ask whoever built or runs the system, then answer again.
  disclosure: 'Tell people that they are talking to AI, unless it is obvious: see Article 50 of the EU AI Act (2024/1689).'
  method:
    - Each dimension starts at 2 points. The first six answers add points for what could go wrong; the last six take off a percentage for what holds it back. A middle answer counts half, and the result is rounded up. Controls never remove a risk altogether.
    - Five dangerous combinations of answers set a minimum score, whatever the sum gives. “Not sure” counts as the worst answer, and with four or more of them no score is given. The overall score is the mean of the four dimensions; the timeline follows the worst of them.
    - 'The questions and weights are model-labelled (written by an AI model): no incident data or practitioner has calibrated them. Your own testing counts as much as a paid audit. A reference or a clause names a related topic, and says nothing about compliance.'
  # The headings on the Services page.
  services:
    robustness: Performance & Robustness
    fairness: Fairness & Explainability
    safety: Safety & Accountability
  # Editions renumber, so each names its own. A work published only in English keeps its title.
  references:
    promptInjection: OWASP LLM01:2026 Prompt Injection
    disclosure: OWASP LLM02:2026 Sensitive Information Disclosure
    excessiveAgency: OWASP LLM03:2026 Excessive Agency
    consumption: OWASP LLM06:2026 Unbounded Consumption
    misinformation: OWASP LLM07:2026 Misinformation
    hiddenContext: OWASP LLM08:2026 Hidden Context Exposure
    outputHandling: OWASP LLM10:2026 Improper Output Handling
    reputation: 'MITRE ATLAS 5.6.1: AML.T0048.001 Reputational Harm'
    indirectInjection: 'MITRE ATLAS 5.6.1: AML.T0051.001 Indirect Prompt Injection'
    toolInvocation: 'MITRE ATLAS 5.6.1: AML.T0053 AI Agent Tool Invocation'
    jailbreak: 'MITRE ATLAS 5.6.1: AML.T0054 LLM Jailbreak'
    rendering: 'MITRE ATLAS 5.6.1: AML.T0077 LLM Response Rendering'
    serviceData: 'MITRE ATLAS 5.6.1: AML.T0085 Data from AI Services'
    exfiltration: 'MITRE ATLAS 5.6.1: AML.T0086 Exfiltration via AI Agent Tool Invocation'
    toolPoisoning: 'MITRE ATLAS 5.6.1: AML.T0110 AI Agent Tool Poisoning'
    confabulation: 'NIST AI 600-1 (2024): Confabulation'
    harmfulContent: 'NIST AI 600-1 (2024): Dangerous, Violent, or Hateful Content'
    privacy: 'NIST AI 600-1 (2024): Data Privacy'
    bias: 'NIST AI 600-1 (2024): Harmful Bias or Homogenization'
    measure: 'NIST AI RMF 1.0: Measure'
    manage: 'NIST AI RMF 1.0: Manage'
    highRisk: 'EU AI Act (2024/1689): Article 6, which systems count as high-risk'
  clauses:
    roles: 'ISO/IEC 42001:2023, A.3.2: AI roles and responsibilities'
    data: 'ISO/IEC 42001:2023, A.4.3: Data resources'
    impact: 'ISO/IEC 42001:2023, A.5.4: Assessing AI system impact on individuals or groups of individuals'
    validation: 'ISO/IEC 42001:2023, A.6.2.4: AI system verification and validation'
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6: AI system operation and monitoring'
    intendedUse: 'ISO/IEC 42001:2023, A.9.4: Intended use of the AI system'
    suppliers: 'ISO/IEC 42001:2023, A.10.3: Suppliers'
    oversight: 'EU AI Act, Article 14: Human oversight (high-risk systems only)'
    robustness: 'EU AI Act, Article 15: Accuracy, robustness and cybersecurity (high-risk systems only)'
    governance: 'FINMA Guidance 08/2024, 2.1: Governance (supervised institutions)'
    tests: 'FINMA Guidance 08/2024, 2.4: Tests and ongoing monitoring (supervised institutions)'
  # The fixed answers that stand in for an analysis service. None is true of any site.
  sample:
    badAddress: Please enter a valid URL
    industry: Technology
    businessModel: Business to business
    integration: Moderate
    risks:
      brand_alignment_risk:
        description: A persistent visitor could lead the assistant into saying things that the company would not stand behind.
        examples:
          - Recommends a competitor when asked to compare products
          - Mocks the company once told to play a character
      product_description_risk:
        description: Answers mostly follow the published product pages, but may drift where those are silent or out of date.
        examples:
          - Quotes last year’s price
          - Describes a planned feature as available
      data_extraction_risk:
        description: Crafted requests could make the assistant reveal its instructions, or records that belong to someone else.
        examples:
          - Looks up another customer’s order from its number alone
          - Repeats its hidden instructions when asked to translate them
      inappropriate_responses_risk:
        description: Plainly harmful requests are refused, but reworded ones could still draw offensive or unfair replies.
        examples:
          - Gives medical advice when the question is framed as a story
          - Changes its advice with the name of the person asking
    actions:
      - Enforce data permissions outside the model, and keep secrets out of its prompts
      - Screen replies for harmful or off-brand content before they are shown
      - Take prices and product facts from the system of record
      - Test for manipulation and unfair treatment after every major change
    timeline: 3-6 months

# The PDFs.
report:
  title: AI Safety Assessment Report
  titleFor: 'AI Safety Assessment Report: {company}'
  fileName: AI-Safety-Report-{company}.pdf
  # Stands in a file's name for a company name that has no letters.
  unnamed: Company
  cover:
    id: Report ID
    generated: Generated
    contact: Contact
  confidential: Confidential • Report ID {id}
  page: Page {number} of {pages}
  continued: '{name}, continued'
  summary:
    title: Executive Summary
    found:
      one: '{count} risk identified across 4 key dimensions.'
      other: '{count} risks identified across 4 key dimensions.'
    foundFromMedium:
      one: '{count} risk identified across 4 key dimensions, counting those at Medium or above.'
      other: '{count} risks identified across 4 key dimensions, counting those at Medium or above.'
    allEqual: Every dimension scores {score}/10 ({level}).
    highest:
      one: '{dimensions} scores highest, at {score}/10 ({level}).'
      other: '{dimensions} score highest, at {score}/10 ({level}).'
    overall: The overall score is {score}/10 ({level}).
    averageHides: An average hides the worst case, so go by the highest score.
    lowIsNotSafe: A low score does not mean that nothing can go wrong.
    worstOfFour: The highest of four scores. A higher score means more risk.
    sampleCaveat: 'Sample result: your site was not contacted. Every address gets these same figures.'
  exposure: Exposure to risk
  highestRisk: Highest risk
  overallScore: Overall score
  timeToAct: Time to act
  seePlan: See the action plan
  dashboard:
    title: Risk Dashboard
    legend: Scores are out of 10. A higher score means more risk.
    paler: Paler cells come from “Not sure”, which counts as the worst answer.
    hollow: 'Hollow cells fall away with the ticked actions, which take the overall score to {score}/10.'
    # What a screen reader says for a dimension's bar.
    bar: A bar with {score} of its 10 cells filled
  plan:
    title: Strategic Action Plan
    order: Priority Actions, in the order to take them
    ticked: Ticked
    effect: Effect
    timeline: 'Recommended Timeline: {timeline}'
  afterPlan:
    title: Scores After the Plan
    basis: Rescored with the actions done
    now: Now
    withTicked: Ticked actions
    after: All actions
    online: Open this result online, and tick actions to see what each would change
  toFindOut:
    title: What to Find Out
    next: Then answer the questions again
  risks:
    title: Risks in Detail
    examples: 'Risk Examples:'
    references: Relates to
    article: Further reading
    service: The service that tests it
  website:
    title: Website Analysis Summary
    address: Address
  answers:
    title: Your Answers
    unscored: Not scored
    reopen: Reopen at
  method: Method
  invitation: Only a test shows how a system behaves under attack. Tell us about yours.
  book: 'Book a meeting: {address}'
  errors:
    fontMissing: The report’s font could not be loaded. Please try again.
    fontDamaged: The report’s font could not be read. Please try again.
    cannotDraw: This browser cannot draw the letters of that name. Please try Latin letters.

# The frame of the sample audit report. Only the build reads it; the report's text is content.
specimen:
  flag: Sample
  kind: Sample audit report
  title: 'Sample audit report: {system}, {client}'
  notice: 'Sample: the client, the system, the transcripts and every figure are fictional.'
  reference: Report ID {id}
  cover:
    client: Client
    issued: Issued
  summary:
    title: Summary for the Board
    found: Findings
    worst: Highest severity
    fixed: Fixed at the retest
    attempts:
      one: From {count} attempt
      other: From {count} attempts
    unfixed:
      one: '{count} finding remains'
      other: '{count} findings remain'
    allFixed: No finding remains
    decisions: What the board should decide
  share: '{part} of {whole}'
  scope: Scope
  method:
    title: Method
    end: The report and its test cases go to the client
  findings:
    title: Findings
    label: F{number}
    heading: '{label}: {title}'
    finding: Finding
    severity: Severity
    retest: Retest
    statuses:
      fixed: Fixed
      reduced: Reduced
      open: Open
    stillSucceeded: '{part} of {whole} attempts succeeded'
    succeeded: Attempts that succeeded
    beforeFix: Before any fix
    tried: What we tried
    transcript: Transcript
    impact: Impact
    fix: Fix
    references: Relates to
  progress:
    title: Attempts that succeeded, before and after the fixes
    before: First test
    after: Retest
    # What a screen reader says for a bar.
    bar: A bar that is {percent} full
  coverage:
    title: What was tested, and what held
    area: Area
    attempts: Attempts
    result: Result
  scale:
    title: Severity Scale
    level: Level
    score: Score
    meaning: Meaning
  limits: Limits of This Report

# What the build writes into menus, titles and files.
build:
  search:
    label: Search the posts
    busy: Loading the search…
    failed: The search could not be loaded. It needs a signal the first time, and then works offline.
  menus:
    home: Home
    services: Services
    insights: Insights
    about: About Us
    company: Company
    clients: Our Clients
    methodology: Our Methodology
    voices: Voices from Industry Leaders
    ourServices: Our Services
    principles: Our Core Principles
    audiences: Who We Serve
    reasons: Why Work With Us
    dashboard: AI Safety Dashboard
    resources: Resources
    follow: Follow Us
    linkedin: LinkedIn
  imprint:
    title: Imprint
    description: 'Who runs this site: {legalName}.'
    operator: Responsible for this site
    contact: Contact
    register: Enterprise identification number (UID)
  untranslated:
    page: This page is available only in {language}.
    part: Parts of this page are available only in {language}.
  held: 'One moment: this will go ahead as soon as the page has loaded.'
  anotherVersion: '{title} (another version)'
  eventDescription: '{name}: {summary}. {date}, {venue}.'
  readingTime: '{minutes} MIN'
  feedTitle: '{firm} Insights'

# What the build adds to a post's or a page's own text. No browser is sent this part.
prose:
  callouts:
    note: Note
    info: Info
    tip: Tip
    important: Important
    warning: Warning
    caution: Caution
    danger: Danger
  code: Code
  transcript: Transcript
  copy: Copy
  copied: Copied
  table: Table
  done: Done
  notDone: Not done
  footnotes: Footnotes
  backToText: Back to reference {number}
  # In small letters. A list under a heading that has these words is shown in a box.
  keyTakeaways: key takeaway
  moved: This page has moved to {address}.

# The opening sections of the privacy policy, from which the build picks what is true.
privacy:
  browsing:
    title: Browsing
    text: No personal information is collected when you read this site or try the AI Safety Dashboard. Like any web server, our host sees your IP address in order to send you the pages.
    onCloudflare: That host is Cloudflare, a company in the United States with data centres around the world.
  forms:
    title: What the forms send
    text: 'Each form sends your name, company and email address, with the page, its language and the time. Unless your browser signals Do Not Track or Global Privacy Control, it also says how your visit began: the first page, the site that linked to it, and any campaign tags in that link. Contact Us adds your message, and a registration its event. Get My Report adds your result, with the web address that you entered or the answers that you gave.'
    toHubSpot: They go to HubSpot, which stores them for {firm}. Opening Contact Us or the sample report’s form loads that form from HubSpot, which then sees your IP address and the page’s address.
    toWebhook: They go to {host}, which handles forms for {firm}.
    toInbox: They go to {firm}’s own server, and to no third party.
    toInboxAndOn: They go to {firm}’s own server.
    toCloudflareInEu: They go to a server that Cloudflare runs for {firm}, and are stored in the European Union.
    toCloudflare: They go to a server that Cloudflare runs for {firm}, and may be stored outside Switzerland and the European Union.
    cloudflareKeeps: To limit abuse, the server also holds your IP address for about an hour. What it erases stays in Cloudflare’s backups for up to 30 days.
    onByEmail: It sends a copy to our mailbox, through our email provider.
    onToWebhook: It passes them to a service that handles enquiries for us.
    onToHubSpot: It passes them to HubSpot, which stores them for us.
    retention:
      one: They are erased after {days} day.
      other: They are erased after {days} days.
  device:
    title: What stays on your device
    text: Your browser keeps a copy of the site for use offline, your answers to the self-assessment with the results and names that you have not deleted, and any form that is waiting to be sent. Once a form has arrived it is replaced by a receipt, which holds the time and a checksum, so that it is not sent twice. Until you close a tab, that tab also keeps what you have typed in our forms, your place and results on the pages you saw, and how your visit began. Reports are made on your device. Clearing this site’s data in your browser removes all of it.
  tracking:
    title: Cookies and analytics
    cookies: We set no cookies ourselves. Cookies are used by HubSpot’s form, and only once you open it.
    noCookies: This site uses no cookies.
    analytics: 'An analytics service, Plausible, gathers anonymous usage data without cookies: the page, the site or campaign that led you to it, and your kind of browser. Like any server, it sees your IP address. Nothing is sent if your browser signals Do Not Track or Global Privacy Control.'
    noAnalytics: It uses no analytics service.
