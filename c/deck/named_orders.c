#include "deck/named_orders.h"

const NamedOrder NAMED_ORDERS[NAMED_ORDER_COUNT] = {
    {"new-deck", "New deck",
     "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC "
     "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"},
    {"mnemonica", "Mnemonica",
     "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H TC 5D KD "
     "2C 3H 8D 5C KS JD 8C TS KH JC 7S TH AD 4S 7H 4D AC 9C JS QD 7C QS TD 6C AH 9D"},
    {"aronson", "Aronson",
     "JS KC 5C 2H 9S AS 3H 6C 8D AC TS 5H 2D KD 7D 8C 3S AD 7S 5S QD AH 8S 3D 7H QH "
     "5D 7C 4H KH 4D TD JC JH TC JD 4S TH 6H 3C 2S 9H KS 6S 4C 8H 9C QS 6D QC 2C 9D"},
    {"si-stebbins", "Si Stebbins",
     "AC 4H 7S TD KC 3H 6S 9D QC 2H 5S 8D JC AH 4S 7D TC KH 3S 6D 9C QH 2S 5D 8C JH "
     "AS 4D 7C TH KS 3D 6C 9H QS 2D 5C 8H JS AD 4C 7H TS KD 3C 6H 9S QD 2C 5H 8S JD"},
    {"eight-kings", "Eight Kings",
     "8C KH 3S TD 2C 7H 9S 5D QC 4H AS 6D JC 8H KS 3D TC 2H 7S 9D 5C QH 4S AD 6C JH "
     "8S KD 3C TH 2S 7D 9C 5H QS 4D AC 6H JS 8D KC 3H TS 2D 7C 9H 5S QD 4C AH 6S JD"},
};
