// Follows the sections of any page that offers the sample report.
export { SampleReportDialog as default } from '#features/leads/SampleReport.tsx';
