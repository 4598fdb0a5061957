export { Village as Marsh } from '../village/village.tsx';
