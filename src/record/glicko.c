/* The steps and the letters are those of "Example of the Glicko-2 system" (Glickman, 2022). */
#include "config.h"

#include "record/glicko.h"

#include <math.h>
#include <stdbool.h>

static const double SCALE = 173.7178, TOLERANCE = 1e-6;

typedef struct {
    double surprise; /* delta squared, less the variance */
    double variance; /* phi squared, plus v */
    double a, tau;
} equation;

static double f(const equation *of, double x)
{
    double power = exp(x), sum = of->variance + power;
    return power * (of->surprise - power) / (2 * sum * sum) - (x - of->a) / (of->tau * of->tau);
}

/* The new volatility is where f is 0. The Illinois method narrows a bracket round that. */
static double solve(const equation *of)
{
    double a = of->a, b = of->surprise > 0 ? log(of->surprise) : a - of->tau;
    for (int k = 2; of->surprise <= 0 && f(of, b) < 0; k++)
        b = a - k * of->tau;
    double at_a = f(of, a), at_b = f(of, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a), at_c = f(of, c);
        bool crosses = at_c * at_b <= 0;
        a = crosses ? b : a;
        at_a = crosses ? at_b : at_a / 2;
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

glicko glicko_after(glicko player, const glicko_game *games, size_t count, double tau)
{
    double information = 0, gain = 0;
    for (const glicko_game *game = games; game < games + count; game++) {
        double phi = game->deviation / SCALE, g = 1 / sqrt(1 + 3 * phi * phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-g * (player.rating - game->rating) / SCALE));
        information += g * g * expected * (1 - expected);
        gain += g * (game->score - expected);
    }
    double phi = player.deviation / SCALE, v = 1 / information, delta = v * gain;
    double sigma = solve(
        &(equation){delta * delta - phi * phi - v, phi * phi + v, 2 * log(player.volatility), tau});
    double squared = 1 / (1 / (phi * phi + sigma * sigma) + information);
    return (glicko){player.rating + SCALE * squared * gain, SCALE * sqrt(squared), sigma};
}
