/* The table is model-labelled. A sense is named by a phrase rather than by its number, so that
 * with another release of WordNet an entry finds the same sense or none. */
#include "config.h"

#include "words/wordnet/expected_senses.h"

#include <stdio.h>
#include <string.h>

/* Each entry is "|word:phrase". */
static const char *const tables[PART_COUNT] = {
    [PART_NOUN] =
        "|ace:playing card|alien:outside the Earth|arc:portion of a circle|arrow:projectile"
        "|bait:lure|barb:point|bat:nocturnal|beak:mouth of a bird|beam:piece of wood"
        "|bear:plantigrade|belt:around the body|bike:foot pedals|bitch:dog family"
        "|blade:cutting edge|blast:explosion|boa:constrictors|board:length of sawn"
        "|bolt:screws into a nut|bond:connection based|bonus:additional payment|brush:bristles"
        "|bunk:one above the other|bye:farewell|cab:driven by a person|cable:conductor"
        "|cake:baked goods|cape:garment|chain:metal) rings|chess:board game|chord:notes"
        "|clip:fasteners|club:stout stick|cock:male chicken|cod:food fish|cog:tooth"
        "|cooky:sweet cakes|core:center of an object|cot:small bed|cream:part of milk"
        "|crown:headdress|dock:platform built|dome:hemispherical roof|dope:ignorant"
        "|duck:swimming bird|duet:two performers|dummy:figure representing|duo:two performers"
        "|faggot:bundle|fang:canine tooth|fare:sum charged|fawn:young deer|fen:wet land|fig:fruit"
        "|fin:organ of locomotion|fir:evergreen trees|flak:artillery|fleet:warships|flue:conduit"
        "|gag:restraint|gal:girl|gap:open or empty space|gem:crystalline rock"
        "|germ:minute life form|ghost:disembodied soul|gig:booking|gill:respiratory"
        "|glove:covers the hand|gold:metallic element|grave:burial|grub:larva|gull:aquatic bird"
        "|heart:muscular organ|hive:bees|hog:swine|hood:headdress|hoop:circular band"
        "|horn:outgrowths|hose:flexible pipe|hull:body of ship|hunk:large piece|hut:crude shelter"
        "|jack:lift|jazz:popular music|jig:dancing|kite:plaything|kiwi:flightless|knot:looping"
        "|labor:productive work|lace:decorative fabric|lager:beer|lid:movable top"
        "|lime:green acidic fruit|lorry:truck|lute:chordophone|mall:shops|match:formal contest"
        "|mint:leaves|mitt:baseball|mole:burrowing|nail:pointed piece of metal|nit:egg"
        "|nurse:caring for|oak:deciduous tree|pad:flat mass|pal:close friend"
        "|party:social interaction|path:designed for|pawn:(chess)|pedal:lever"
        "|pest:destructive insect|pike:freshwater game|pill:dose of medicine|pin:small slender"
        "|pixy:fairies|plant:(botany)|plate:dish on which|pony:small gentle|poop:rear part"
        "|prey:animal hunted|prick:puncturing|pulse:rhythmic contraction|queen:female sovereign"
        "|rib:curved arches|rung:ladder|salt:season|screw:fastener|scum:film|seal:marine mammal"
        "|shell:hard largely calcareous|siren:acoustic|slice:thin flat piece|slot:small slit"
        "|sloth:arboreal|soda:sweet drink|soil:humus|sole:underside of the foot|spade:shovel"
        "|spike:sharp-pointed projection|spool:winder|spray:small drops|spur:prod"
        "|stage:large platform|stamp:postal fees|steam:boiling|stem:supports a plant"
        "|table:smooth flat top|tap:faucet|thing:separate and self-contained|tick:parasitic"
        "|tier:layers|tot:young child|tuna:food and game fish|twin:two offspring|van:truck"
        "|vinyl:plastic|web:trap|yarn:twisted fibers|yew:trees|yoke:draft animals"
        "|zero:mathematical element",
    [PART_VERB] =
        "|bind:tie|bore:cause to be bored|break:become separated|breed:procreate"
        "|catch:take hold of|clap:hands|cry:shed tears|dive:plunge into water|draw:make a mark"
        "|drown:die from|dwell:inhabit|emit:give off|fail:unsuccessful|fry:cook on a hot"
        "|give:transfer possession|goad:urge|grow:become larger|hold:in one's hands|huff:blow"
        "|hurt:pain to|jog:run for exercise|judge:opinion|lend:give temporarily|lick:tongue"
        "|like:find enjoyable|make:make or cause|nab:take into custody|pare:skin"
        "|pop:explosive noise|puke:stomach|rave:excited|sing:produce tones|slur:indistinctly"
        "|spell:letters of|take:get into one's hands|tell:let something be known"
        "|wake:stop sleeping|warp:out of shape|write:by writing",
    [PART_ADJECTIVE] =
        "|bald:lacking hair|cosy:comforting|deep:spatial extension|icy:covered with|lame:disabled"
        "|lazy:disinclined|odd:usual or expected|poor:little money|prim:exaggeratedly"
        "|raw:not treated with heat|round:circular|sharp:thin edge|shy:self-confidence"
        "|solid:definite shape|sour:sharp biting taste|tame:domesticated|under:below"
        "|upper:higher in place|wan:deficient in color|weird:strikingly odd|worth:specified value",
    [PART_ADVERB] = "|now:at the present moment|out:away from home",
};

bool expected_senses_has(const char *base, speech_part part, const char *gloss)
{
    char key[WORDNET_WORD_SIZE + 2];
    snprintf(key, sizeof key, "|%s:", base);
    const char *entry = strstr(tables[part], key);
    if (!entry)
        return false;
    const char *phrase = entry + strlen(key);
    size_t size = strcspn(phrase, "|");
    for (; *gloss; gloss++)
        if (strncmp(gloss, phrase, size) == 0)
            return true;
    return false;
}
