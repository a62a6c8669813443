import type { Translation } from '../wording.ts';

export const dashboard: Translation<'dashboard'> = {
  title: 'Tableau de bord de sécurité de l’IA',
  lead: 'Un aperçu rapide et ludique. Pour de vrais systèmes d’IA, confiez les tests à des experts.',
  steps: {
    label: 'Étapes de l’évaluation',
    names: { input: 'Adresse', analyzing: 'Analyse', scoping: 'Cadrage', completed: 'Résultats' },
    done: '{step}{unseen|, étape terminée}',
    current: 'Étape {number} sur {count} : {step}',
  },
  address: {
    title: 'Saisissez l’adresse de votre site',
    label: 'Adresse du site',
    placeholder: 'https://example.com',
    empty: 'Veuillez saisir l’adresse d’un site',
    invalid: 'Veuillez saisir une adresse valide (p. ex. example.com)',
    tooLong: 'Veuillez limiter l’adresse à {limit} caractères (elle en compte {length})',
    start: {
      phone: 'Lancer le test',
      tablet: 'Lancer l’évaluation',
      desktop: 'Lancer l’évaluation de l’IA',
    },
    starting: { phone: 'Lancement...', wider: 'Analyse en cours...' },
    needsScript: 'Le test s’exécute dans votre navigateur et nécessite donc JavaScript.',
    note: 'Vous verrez un exemple de résultat, le même pour toutes les adresses : votre site n’est pas contacté.',
  },
  progress: 'Progression',
  duration: 'Cela prend en général 30 à 60 secondes',
  analyzing: {
    title: 'Analyse du site...',
    text: 'Notre IA analyse la structure de votre site, ses services d’IA et votre modèle d’affaires.',
    captions: [
      'Examen de la structure du site...',
      'Détection des intégrations d’IA...',
      'Analyse des contenus...',
      'Étude du modèle d’affaires...',
    ],
    done: 'Analyse du site terminée !',
    failed: 'L’analyse a échoué : {reason}',
  },
  scoping: {
    title: 'Cadrage des risques...',
    text: 'Évaluation des risques de l’IA pour l’image de marque, le traitement des données et l’exactitude des réponses.',
    captions: [
      'Évaluation des risques d’image...',
      'Contrôle des risques d’extraction de données...',
      'Analyse de l’exactitude des réponses...',
      'Création du rapport de sécurité...',
    ],
    done: 'Cadrage des risques terminé !',
    failed: 'Le cadrage des risques a échoué : {reason}',
  },
  tryLater: 'Veuillez réessayer plus tard',
  complete: 'Évaluation terminée !',
  loading: 'Chargement...',
  self: {
    offer: 'Votre propre résultat en 12 questions',
    note: 'Environ trois minutes. Fonctionne hors ligne, sans adresse e-mail.',
    failed: 'Les questions n’ont pas pu être chargées. Veuillez vérifier votre connexion.',
  },
};
