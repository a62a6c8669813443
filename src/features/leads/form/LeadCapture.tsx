import { useEffect, useState, type JSX } from 'react';
import type { HubSpot } from '#domain/integrations.ts';
import { loadCode } from '#features/loading/load-code.ts';
import { useSite } from '#ui/site-context.ts';
import { LeadForm, type LeadFormProps } from './LeadForm.tsx';

type LeadCaptureProps = LeadFormProps & { isShown: boolean };

/** HubSpot's embedded form where that is set up, and otherwise ours. */
export function LeadCapture(props: LeadCaptureProps): JSX.Element {
  const { hubspot } = useSite();
  return hubspot ? <OursUntilEmbedded {...props} hubspot={hubspot} /> : <LeadForm {...props} />;
}

/** The code for embedding loads after the page's own. Until then, or if it fails, ours serves. */
function OursUntilEmbedded(props: LeadCaptureProps & { hubspot: HubSpot }): JSX.Element {
  const [ours, setOurs] = useState<HTMLDivElement | null>(null);
  const [embed, setEmbed] = useState<typeof import('../hubspot/HubSpotEmbed.tsx')>();
  useEffect(() => {
    loadCode(import('../hubspot/HubSpotEmbed.tsx'), 'outbox').then(setEmbed, () => undefined);
  }, []);

  return (
    <>
      {embed && ours && <embed.HubSpotEmbed {...props} ours={ours} />}
      <div ref={setOurs}>
        <LeadForm {...props} />
      </div>
    </>
  );
}
