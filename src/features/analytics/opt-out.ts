export function hasOptedOut(): boolean {
  const signals: Navigator & { globalPrivacyControl?: boolean } = navigator;
  return signals.doNotTrack === '1' || signals.globalPrivacyControl === true;
}
