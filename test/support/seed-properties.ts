import fc from 'fast-check';

// One fixed seed, so a property that fails does so on every run. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2010) });
