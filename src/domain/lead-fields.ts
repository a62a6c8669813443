// The one table of what a visitor types. It drives the form, the checks, the payload, the email
// text and the CSV. A field's wording is under `contact` in the messages.

export interface FieldRule {
  /** In characters. */
  limit: number;
  /** Its heading in the owner's CSV and emails. */
  heading: string;
  /** The contact property that holds it in HubSpot. */
  hubspot: string;
  /** A new field must be optional, or the inbox would refuse the leads queued before it existed. */
  isOptional?: true;
  /** The two report forms leave it out. */
  isContactOnly?: true;
  /** Shares a row with its neighbour on a wide screen. */
  isNarrow?: true;
  /** Attributes of its control. */
  input: { autoComplete?: string; rows?: number } & (
    | { type?: never }
    | { type: 'email' }
    | { type: 'tel' }
  );
}

const table = {
  firstName: {
    limit: 200,
    heading: 'First name',
    hubspot: 'firstname',
    isNarrow: true,
    input: { autoComplete: 'given-name' },
  },
  lastName: {
    limit: 200,
    heading: 'Last name',
    hubspot: 'lastname',
    isNarrow: true,
    input: { autoComplete: 'family-name' },
  },
  companyName: {
    limit: 200,
    heading: 'Company',
    hubspot: 'company',
    input: { autoComplete: 'organization' },
  },
  email: {
    limit: 254,
    heading: 'Email',
    hubspot: 'email',
    input: { autoComplete: 'email', type: 'email' },
  },
  message: {
    limit: 5000,
    heading: 'Message',
    hubspot: 'message',
    isOptional: true,
    isContactOnly: true,
    input: { rows: 3 },
  },
} satisfies Record<string, FieldRule>;

export type LeadField = keyof typeof table;

type OptionalField = {
  [Name in LeadField]: (typeof table)[Name] extends { isOptional: true } ? Name : never;
}[LeadField];

export type LeadFields = Record<Exclude<LeadField, OptionalField>, string> &
  Partial<Record<OptionalField, string>>;

export const fieldRules: Record<LeadField, FieldRule> = table;

/** In the form's order. */
export const fieldNames = Object.keys(table) as LeadField[];

export const isLeadField = (name: unknown): name is LeadField =>
  fieldNames.includes(name as LeadField);
