// Only operations that IEEE 754 rounds in one way: + - * /, sqrt, and the exact ones.
#include <quarterview/base/maths.h>

#include <math.h>

// Constants in pieces whose products with a modest whole number are exact.
static const double half_pi[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;
constexpr double ln2 = 0.693147180559945309417;
constexpr double ln10 = 2.302585092994045684018;

// Taylor series, for |x| <= pi/4.
static double near_sin(double x) {
    double s = x * x;
    double high =
        1 / 362880.0 + s * (-1 / 39916800.0 + s * (1 / 6227020800.0 + s * (-1 / 1307674368000.0)));
    return x + x * s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s * high)));
}

static double near_cos(double x) {
    double s = x * x;
    double high = -1 / 3628800.0 +
                  s * (1 / 479001600.0 + s * (-1 / 87178291200.0 + s * (1 / 20922789888000.0)));
    return 1 + s * (-0.5 + s * (1 / 24.0 + s * (-1 / 720.0 + s * (1 / 40320.0 + s * high))));
}

static double sin_in_quadrant(double rest, int quadrant) {
    double value = quadrant & 1 ? near_cos(rest) : near_sin(rest);
    return quadrant & 2 ? 0 - value : value;
}

static double shifted_sin(double x, int quarter_turns) {
    if (!isfinite(x)) {
        return NAN;
    }
    if (fabs(x) > 1e9) {
        x = fmod(x, 2 * QV_PI);
    }
    double turns = floor(x * (2 / QV_PI) + 0.5);
    double rest = x - turns * half_pi[0] - turns * half_pi[1] - turns * half_pi[2];
    return sin_in_quadrant(rest, (int)turns + quarter_turns);
}

double qv_sin(double x) {
    return shifted_sin(x, 0);
}

double qv_cos(double x) {
    return shifted_sin(x, 1);
}

double qv_tan(double x) {
    return qv_sin(x) / qv_cos(x);
}

// x + x·s/3 + x·s²/5 + ...: atanh x when s is x², and atan x when it is -x². For |x| < 0.2.
static double odd_series(double x, double s) {
    static const double inverse[] = {1 / 23.0, 1 / 21.0, 1 / 19.0, 1 / 17.0, 1 / 15.0, 1 / 13.0,
                                     1 / 11.0, 1 / 9.0,  1 / 7.0,  1 / 5.0,  1 / 3.0};
    double sum = 0;
    for (size_t i = 0; i < sizeof inverse / sizeof *inverse; i++) {
        sum = (sum + inverse[i]) * s;
    }
    return x + x * sum;
}

// For x from 0 to 1, by way of the nearest quarter.
static double unit_atan(double x) {
    static const double known[] = {0, 0.244978663126864154172, 0.463647609000806116214,
                                   0.643501108793284386803, QV_PI / 4};
    int quarters = (int)(x * 4 + 0.5);
    double rest = (x - quarters / 4.0) / (1 + x * quarters / 4.0);
    return known[quarters] + odd_series(rest, -rest * rest);
}

double qv_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    double across = fabs(x);
    double up = fabs(y);
    double angle = up == 0        ? 0
                   : up == across ? QV_PI / 4
                   : up < across  ? unit_atan(up / across)
                                  : QV_PI / 2 - unit_atan(across / up);
    return copysign(signbit(x) ? QV_PI - angle : angle, y);
}

double qv_asin(double x) {
    return qv_atan2(x, sqrt((1 - x) * (1 + x)));
}

double qv_acos(double x) {
    return qv_atan2(sqrt((1 - x) * (1 + x)), x);
}

// e^x · 2^doublings, for |x| <= 0.35. Multiplying rounds a tiny result in one way; ldexp may not.
static double scaled_exp(double x, double doublings) {
    double sum = 1;
    for (int term = 14; term > 0; term--) {
        sum = 1 + sum * x / term;
    }
    int first = (int)doublings / 2;
    return sum * ldexp(1, first) * ldexp(1, (int)doublings - first);
}

double qv_exp(double x) {
    if (isnan(x)) {
        return NAN;
    }
    x = fmax(-1000, fmin(1000, x));
    double doublings = floor(x / ln2 + 0.5);
    return scaled_exp(x - doublings * ln2_high - doublings * ln2_low, doublings);
}

// Splits x into 2^doublings and a number near 1, and returns that number's logarithm.
static double split_log(double x, int *doublings) {
    *doublings = 0;
    if (!(x > 0) || isinf(x)) {
        return x == 0 ? -INFINITY : x > 0 ? INFINITY : NAN;
    }
    double rest = frexp(x, doublings);
    if (rest < 0.70710678118654752) {
        rest *= 2;
        --*doublings;
    }
    double ratio = (rest - 1) / (rest + 1);
    return 2 * odd_series(ratio, ratio * ratio);
}

double qv_log(double x) {
    int doublings;
    double rest = split_log(x, &doublings);
    return doublings * ln2_high + (rest + doublings * ln2_low);
}

double qv_log2(double x) {
    int doublings;
    double rest = split_log(x, &doublings);
    return doublings + rest / ln2;
}

double qv_log10(double x) {
    double result = qv_log(x) / ln10;
    double whole = floor(result + 0.5);
    return fabs(result - whole) < 1e-9 && qv_pow(10, whole) == x ? whole : result;
}

static double whole_power(double base, int exponent) {
    double result = 1;
    for (; exponent; exponent >>= 1) {
        result *= exponent & 1 ? base : 1;
        base *= base;
    }
    return result;
}

static double positive_power(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    if (exponent == 0.5) {
        return sqrt(base);
    }
    if (exponent == floor(exponent) && fabs(exponent) <= 1024) {
        double power = whole_power(base, (int)fabs(exponent));
        if (exponent >= 0 || isfinite(power)) {
            return exponent < 0 ? 1 / power : power;
        }
    }
    double doublings = exponent * qv_log2(base);
    if (isnan(doublings)) {
        return NAN;
    }
    doublings = fmax(-1500, fmin(1500, doublings));
    double whole = floor(doublings + 0.5);
    return scaled_exp((doublings - whole) * ln2, whole);
}

double qv_pow(double base, double exponent) {
    if (base < 0 && isfinite(base) && exponent != floor(exponent)) {
        return NAN;
    }
    double power = positive_power(fabs(base), exponent);
    return signbit(base) && fabs(fmod(exponent, 2)) == 1 ? -power : power;
}

qv_point qv_direction(float degrees) {
    double turn = isfinite(degrees) ? fmod(degrees, 360) : 0;
    double quadrant = floor(turn / 90 + 0.5);
    double rest = (turn - quadrant * 90) * (QV_PI / 180);
    return (qv_point){(float)sin_in_quadrant(rest, (int)quadrant + 1),
                      (float)sin_in_quadrant(rest, (int)quadrant)};
}

float qv_degrees(qv_point direction) {
    return (float)(qv_atan2(direction.y, direction.x) * (180 / QV_PI));
}
