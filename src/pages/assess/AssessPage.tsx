export { Dashboard as default } from '#features/assessment/Dashboard.tsx';
