import type { Translation } from '../wording.ts';

export const sampleReport: Translation<'sampleReport'> = {
  open: 'Télécharger un rapport type',
  title: 'Téléchargez votre rapport de sécurité de l’IA',
  file: 'Rapport d’évaluation de la sécurité de l’IA · PDF · un exemple, pour un client fictif',
  submit: 'Télécharger le rapport',
  submitted: 'Merci ! Votre rapport est en cours de préparation...',
  downloadingTitle: 'Préparation du fichier',
  downloading: 'Votre rapport s’ouvrira dans un nouvel onglet.',
  openReport: 'Ouvrir le rapport',
  errorTitle: 'Fichier indisponible',
  error: 'Le rapport est momentanément indisponible. Notre équipe vous contactera.',
  noDetails: 'Nous n’avons pas encore vos coordonnées : veuillez écrire à {email}.',
  retry: 'Réessayer',
};
