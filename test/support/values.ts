export const usd = (amount) => ({ amount: String(amount), currency: 'USD' });
