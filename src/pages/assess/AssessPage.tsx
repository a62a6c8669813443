import type { JSX } from 'react';
import { Dashboard } from '#features/assessment/Dashboard.tsx';
import { PageHeader } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';

export default function AssessPage(): JSX.Element {
  const t = useMessages();
  return (
    <>
      <PageHeader title={t.dashboard.title} lead={t.dashboard.lead} />
      <Dashboard />
    </>
  );
}
