import type { Country } from '@contract/tenant';

export const REGIONS: Record<Country, string[]> = {
  MX: ['Ciudad de México', 'Jalisco', 'Nuevo León', 'Puebla', 'Querétaro'],
  AR: ['Ciudad Autónoma de Buenos Aires', 'Buenos Aires', 'Córdoba', 'Santa Fe', 'Mendoza'],
};

const at = (address: string, location_lat: number, location_lng: number) => ({
  address,
  location_lat,
  location_lng,
});

/** Real districts, with made-up venues. */
export const PLACES = {
  forest: {
    MX: at('Paraje Los Oyameles, Tlalpan, Ciudad de México', 19.216, -99.258),
    AR: at('Reserva Los Talas, Villa Allende, Córdoba', -31.294, -64.295),
  },
  river: {
    MX: at('Embarcadero Las Garzas, Xochimilco, Ciudad de México', 19.275, -99.103),
    AR: at('Muelle Los Juncos, Tigre, Buenos Aires', -34.426, -58.58),
  },
  school: {
    MX: at('Primaria Nuevo Amanecer, Iztapalapa, Ciudad de México', 19.357, -99.063),
    AR: at('Escuela Nuevo Amanecer, Barracas, Buenos Aires', -34.645, -58.384),
  },
  warehouse: {
    MX: at('Bodega Mesa Larga, Zapopan, Jalisco', 20.721, -103.391),
    AR: at('Depósito Mesa Larga, Rosario, Santa Fe', -32.947, -60.639),
  },
  shelter: {
    MX: at('Casa Puerta Abierta, Monterrey, Nuevo León', 25.686, -100.316),
    AR: at('Hogar Puerta Abierta, La Plata, Buenos Aires', -34.921, -57.954),
  },
  neighbourhood: {
    MX: at('Colonia El Mirador, Cholula, Puebla', 19.063, -98.306),
    AR: at('Barrio El Mirador, Godoy Cruz, Mendoza', -32.925, -68.845),
  },
};
