import type { JSX } from 'react';
import { Dashboard } from '#features/assessment/Dashboard.tsx';
import { t } from '#messages/wording.ts';
import { PageHeader } from '#ui/Section.tsx';

export default function AssessPage(): JSX.Element {
  return (
    <>
      <PageHeader title={t.dashboard.title} lead={t.dashboard.lead} />
      <Dashboard />
    </>
  );
}
