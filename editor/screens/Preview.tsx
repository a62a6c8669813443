// The real page, with the writer's drafts.
import { useEffect, useRef, useState, type JSX } from 'react';
import type { DraftState } from '../draft.ts';
import { IconButton, Notice } from '../ui/controls.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './Edit.css.ts';

const widths = { Phone: 390, Desktop: 1280 };

export function Preview({ preview }: Pick<DraftState, 'preview'>): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [chosen, setChosen] = useState<number>();
  const isInView = room > 0;
  const width = chosen ?? (innerWidth < widths.Desktop ? widths.Phone : widths.Desktop);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    observer.observe(stage.current as Element);
    return () => observer.disconnect();
  }, []);

  // The next page loads out of sight, and takes the last one's place with no flash and no jump.
  useEffect(() => {
    if (!preview?.url || !isInView) return undefined;
    const frame = document.createElement('iframe');
    const last = stage.current?.querySelector('iframe');
    let isLoaded = false;
    frame.title = 'Preview';
    frame.src = preview.url;
    frame.onload = () => {
      if (isLoaded) return;
      isLoaded = true;
      frame.contentWindow?.scrollTo({ top: last?.contentWindow?.scrollY, behavior: 'instant' });
      last?.remove();
    };
    stage.current?.append(frame);
    return () => {
      if (!isLoaded) frame.remove();
    };
  }, [preview, isInView]);

  const isStuck = Boolean(preview?.waitsFor.length);
  const scale = Math.min(1, room / width) || 1;
  return (
    <>
      <div className={styles.previewBar}>
        <span className={ui.eyebrow}>Preview</span>
        <IconButton
          icon="smartphone"
          label="Phone width"
          aria-pressed={width === widths.Phone}
          onClick={() => setChosen(widths.Phone)}
        />
        <IconButton
          icon="monitor"
          label="Desktop width"
          aria-pressed={width === widths.Desktop}
          onClick={() => setChosen(widths.Desktop)}
        />
      </div>
      {isStuck && <Notice>The preview catches up once there is nothing left to do.</Notice>}
      {!isStuck && preview && !preview.url && <Notice>This is hidden, so it has no page.</Notice>}
      <div
        ref={stage}
        className={styles.stage}
        style={{ '--width': `${width}px`, '--scale': scale }}
      />
    </>
  );
}
