#include "config.h"

#include "print/wording.h"

#include "base/memory.h"

static const wording wordings[] = {
    {"en",
     "Word ladders",
     "Name:",
     "Answers",
     "Turn the top word into the bottom word. On each row, change just one letter to make a new "
     "word.",
     "Turn the top word into the bottom word. Each row tells you how to make the next word.",
     "Start at the top of each ladder. Each row tells you how to make the next word.",
     "The clues will help you.",
     "A star means a word from the word bank.",
     {"", "Change one letter.", "Add one letter.", "Take away one letter.",
      "Rearrange the letters."},
     "Start with",
     "Word bank",
     "Look, cover, write and check",
     "It is in the word bank.",
     "These are the words that the clues mean.",
     "Other ladders of real words are right too.",
     NULL},
    {"de",
     "Wortleitern",
     "Name:",
     "Lösungen",
     "Verwandle das obere Wort in das untere. Ändere in jeder Zeile genau einen Buchstaben, sodass "
     "ein neues Wort entsteht.",
     "Verwandle das obere Wort in das untere. Jede Zeile sagt dir, wie das nächste Wort entsteht.",
     "Beginne bei jeder Leiter oben. Jede Zeile sagt dir, wie das nächste Wort entsteht.",
     "Die Hinweise helfen dir.",
     "Ein Stern steht für ein Lernwort.",
     {"", "Ändere einen Buchstaben.", "Füge einen Buchstaben hinzu.", "Nimm einen Buchstaben weg.",
      "Stelle die Buchstaben um."},
     "Beginne mit",
     "Wortspeicher",
     "Lesen, abdecken, schreiben, prüfen",
     "Es steht im Wortspeicher.",
     "Diese Wörter sind mit den Hinweisen gemeint.",
     "Andere Leitern aus echten Wörtern sind auch richtig.",
     NULL},
    {"es",
     "Escaleras de palabras",
     "Nombre:",
     "Soluciones",
     "Convierte la palabra de arriba en la de abajo. En cada fila, cambia una sola letra para "
     "formar otra palabra.",
     "Convierte la palabra de arriba en la de abajo. Cada fila te dice cómo formar la siguiente.",
     "Empieza cada escalera por arriba. Cada fila te dice cómo formar la siguiente palabra.",
     "Las pistas te ayudarán.",
     "La estrella señala una palabra de tu lista.",
     {"", "Cambia una letra.", "Añade una letra.", "Quita una letra.", "Reordena las letras."},
     "Empieza con",
     "Banco de palabras",
     "Mira, tapa, escribe y comprueba",
     "Está en el banco de palabras.",
     "Estas son las palabras de las pistas.",
     "También valen otras escaleras de palabras reales.",
     "Poner o quitar una tilde no cuenta como cambio."},
    {"fr",
     "Échelles de mots",
     "Prénom\u00a0:",
     "Solutions",
     "Transforme le mot du haut en mot du bas. À chaque ligne, change une seule lettre pour former "
     "un nouveau mot.",
     "Transforme le mot du haut en mot du bas. Chaque ligne te dit comment former le mot suivant.",
     "Commence chaque échelle par le haut. Chaque ligne te dit comment former le mot suivant.",
     "Les définitions vont t'aider.",
     "L'étoile indique un mot de ta liste.",
     {"", "Change une lettre.", "Ajoute une lettre.", "Enlève une lettre.",
      "Mets les lettres dans un autre ordre."},
     "Commence par",
     "Banque de mots",
     "Regarde, cache, écris et vérifie",
     "Il est dans la banque de mots.",
     "Voici les mots des définitions.",
     "D'autres échelles de vrais mots sont justes aussi.",
     "Changer un accent ne compte pas."},
};

const wording *wording_in(const char *language)
{
    size_t i = ARRAY_LENGTH(wordings) - 1;
    while (i > 0 && strcmp(wordings[i].code, language) != 0)
        i--;
    return &wordings[i];
}
