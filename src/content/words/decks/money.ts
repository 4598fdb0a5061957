import type { DeckEntry } from '../deck.ts';

export const money: DeckEntry = {
  id: 'money',
  name: { fr: 'L’argent', en: 'Money' },
  koreanName: '돈',
  words: [
    { id: '52mak5', ko: '돈', pos: 'noun', level: 'beginner', fr: ['argent (pour payer)', 'sous', 'fric', 'monnaie'], en: ['money', 'cash'], also: ['금전'] },
    { id: 'tc9hab', ko: '값', pos: 'noun', level: 'beginner', fr: ['prix (à payer)', 'valeur', 'coût'], en: ['price', 'cost', 'value', 'prices'], also: ['가격'], say: '갑' },
    { id: 'k8uke3', ko: '가격', pos: 'noun', level: 'beginner', fr: ['prix (à payer)', 'tarif', 'coût'], en: ['price', 'cost', 'prices'], also: ['값'] },
    { id: 'vygx8q', ko: '카드', pos: 'noun', level: 'beginner', fr: ['carte (bancaire, à jouer)', 'cartes', 'carte bancaire', 'carte de crédit', 'carte bleue'], en: ['card', 'credit card', 'bank card', 'cards'] },
    { id: 'yqfzcv', ko: '신용 카드', pos: 'noun', fr: ['carte de crédit', 'carte bancaire', 'carte bleue'], en: ['credit card', 'credit cards'], also: ['카드', '크레디트 카드'], say: '시뇽 카드' },
    { id: '9ceats', ko: '현금', pos: 'noun', level: 'beginner', fr: ['espèces (argent liquide)', 'liquide', 'argent liquide', 'cash', 'argent comptant'], en: ['cash', 'ready money'], also: ['현찰'] },
    { id: 'xq8ubn', ko: '동전', pos: 'noun', level: 'beginner', fr: ['pièce de monnaie', 'pièce', 'monnaie', 'pièces de monnaie', 'pièces'], en: ['coin', 'change', 'coins'], also: ['주화'] },
    { id: '6k5b22', ko: '지폐', pos: 'noun', level: 'intermediate', fr: ['billet de banque', 'billet', 'billets de banque', 'papier-monnaie', 'billets'], en: ['banknote', 'bill', 'note', 'paper money', 'banknotes', 'bills', 'notes'], also: ['종이돈'] },
    { id: 'yabbg8', ko: '거스름돈', pos: 'noun', level: 'intermediate', fr: ['monnaie (rendue)', 'monnaie rendue'], en: ['change (money given back)'], also: ['잔돈'], say: '거스름똔' },
    { id: 'vj9y6n', ko: '영수증', pos: 'noun', level: 'beginner', fr: ['reçu (nom)', 'ticket de caisse', 'ticket', 'quittance', 'facture', 'récépissé'], en: ['receipt', 'receipts'] },
    { id: 'ymdm99', ko: '요금', pos: 'noun', level: 'beginner', fr: ['tarif (d’un service)', 'frais', 'prix', 'tarifs'], en: ['fee', 'fare', 'charge', 'rate', 'fees', 'fares', 'charges'] },
    { id: 'ra5mjp', ko: '할인', pos: 'noun', level: 'beginner', fr: ['réduction (de prix)', 'remise', 'rabais', 'ristourne', 'promotion', 'promo', 'soldes'], en: ['discount', 'reduction', 'sale', 'price reduction', 'discounts'], also: ['세일'], say: '하린' },
    { id: 'q73n5n', ko: '무료', pos: 'noun', level: 'beginner', fr: ['gratuit', 'gratuite', 'gratis', 'sans frais'], en: ['free of charge', 'free', 'no charge', 'for free'], also: ['공짜'] },
    { id: 'cxrsu5', ko: '교환', pos: 'noun', level: 'beginner', fr: ['échange (d’un article)', 'échanges'], en: ['exchange (of goods)', 'swap', 'replacement', 'trade'] },
    { id: 'nzqqhe', ko: '환불', pos: 'noun', level: 'intermediate', fr: ['remboursement', 'remboursements'], en: ['refund', 'reimbursement', 'refunds'] },
    { id: 'n5495n', ko: '환전', pos: 'noun', level: 'beginner', fr: ['change (de devises)', 'change de devises', 'échange de devises'], en: ['currency exchange', 'money exchange', 'exchange', 'foreign exchange', 'changing money'] },
    { id: '4wgsdc', ko: '통장', pos: 'noun', level: 'beginner', fr: ['livret bancaire', 'livret', 'compte', 'compte bancaire', 'livret de banque'], en: ['bankbook', 'passbook', 'bank account', 'account'] },
    { id: 'pzw44m', ko: '저금', pos: 'noun', level: 'beginner', fr: ['épargne', 'économies'], en: ['savings', 'saving', 'saving money', 'deposit'], also: ['저축', '예금'] },
    { id: '48petx', ko: '용돈', pos: 'noun', level: 'intermediate', fr: ['argent de poche'], en: ['pocket money', 'allowance', 'spending money'], say: '용똔' },
    { id: 'jb8vdd', ko: '세금', pos: 'noun', level: 'intermediate', fr: ['impôt', 'taxe', 'impôts', 'taxes'], en: ['tax', 'taxes'], also: ['조세'] },
  ],
};
