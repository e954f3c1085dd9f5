// The constants in double. The Sollya script named above each group prints it.
#pragma once

#include <nm.h>

// first_kind.sollya
static const double j0_first_zero_squared[] = {0x1.721fb80462bbbp2, 0x1.db60c816c15d3p-52};
static const double j0_second_zero_squared[] = {0x1.e78a4a621dd6fp4, -0x1.10d7c5048826bp-52};
static NM_BANKED const double j0_rest[] = {
    0x1.70d77f560145cp-14, 0x1.86c89ec148fd7p-17, 0x1.a1fee49614bd1p-22, 0x1.ae528ba6826dep-28,
    0x1.0a698d098a6a5p-34, 0x1.bd3c2eec15cc3p-42, 0x1.0d978662d2f5cp-49, 0x1.f0b0157fc144cp-58,
    0x1.6891bd7b4a302p-66, 0x1.a7f36c03e7609p-75, 0x1.9b3ec8dd4e818p-84, 0x1.578333df39dd8p-93,
    0x1.9cf7fp-103,        0x1.b34b8p-112};
static const double j1_first_zero_squared[] = {0x1.d5d2b4189822cp3, -0x1.c6a0d245172bap-54};
static const double j1_second_zero_squared[] = {0x1.89bf66072a432p5, 0x1.25355661cb79cp-51};
static NM_BANKED const double j1_rest[] = {
    0x1.517f30234baa5p-15, 0x1.3848b9914d38ep-19, 0x1.bdc395497230ap-25, 0x1.5dc281b8948abp-31,
    0x1.606db3357898ap-38, 0x1.f27e2f2524132p-46, 0x1.06415089ae47bp-53, 0x1.abca872b1900bp-62,
    0x1.16e66b35c8c06p-70, 0x1.29c9b375b2facp-79, 0x1.08cbbdfb59bccp-88, 0x1.974a25acc565bp-98,
    0x1.cd575p-108,        0x1.b99cdp-117};

// second_kind.sollya
static NM_BANKED const double y0_log_factor[] = {
    0x1.45f306dc9c883p-1,  -0x1.45f306dc9c92p-3, 0x1.45f306dcb00edp-7, -0x1.21bb947394916p-12,
    0x1.21bbcb651aff6p-18, -0x1.7333p-25,        0x1.7e6e9p-32};
static NM_BANKED const double y0_origin_rest[] = {
    -0x1.2e4d699cbd01fp-4,  0x1.6bbcb4103429ep-3, -0x1.075b1bbf428cap-6, 0x1.1a6206b9ceefbp-11,
    -0x1.3e997c5b03102p-17, 0x1.bce8cp-24,        -0x1.a8309p-31};
static NM_BANKED const double y1_log_factor[] = {
    0x1.45f306dc9c882p-2,  -0x1.45f306dc9c77bp-5,  0x1.b2995e7b6095bp-10, -0x1.21bb94403ee0ap-15,
    0x1.cf926eb744b59p-22, -0x1.ee692d1f1221dp-29, 0x1.72c0cp-36};
static NM_BANKED const double y1_origin_rest[] = {
    -0x1.45f306dc9c883p-1, -0x1.91866143cbc3cp-3,  0x1.bd3975c75a1abp-5,  -0x1.835b9788cab7ap-9,
    0x1.2c7dbfc38b77ap-14, -0x1.0a77ee3f57712p-20, 0x1.32d5996949c96p-27, -0x1.e7479p-35};
static const double y0_first_zero[] = {0x1.c982eb8d417eap-1, 0x1.ea9d270347f83p-56};
static NM_BANKED const double y0_low_rest[] = {
    0x1.72ed6283a5da9p-1,   -0x1.9283f7c5193c4p-2,  0x1.5b5f911121cbp-4,   -0x1.0990771ca62c2p-4,
    0x1.b6e514b64b276p-5,   -0x1.27e337aed0235p-5,  0x1.976fcad3b803ep-6,  -0x1.20821a97b5621p-6,
    0x1.9dbb4184b74cdp-7,   -0x1.2baba6eed6124p-7,  0x1.b5effa54290eap-8,  -0x1.425faa5c72a03p-8,
    0x1.dd735a93b3fap-9,    -0x1.6387e2ced38adp-9,  0x1.0b6324dbe0c49p-9,  -0x1.92d038b98dce1p-10,
    0x1.1f49c2a50755p-10,   -0x1.a97d93b2e610cp-11, 0x1.d71273ba0007bp-11, -0x1.86bae0c7a4143p-11,
    -0x1.7a642860aad4ap-12, 0x1.c4f098694379cp-12,  0x1.f3e0539ea55bap-10, -0x1.ca29c70768e5dp-10,
    -0x1.4f115f47d8294p-9,  0x1.319630b78174dp-9,   0x1.87a1a4abb5a88p-9,  -0x1.56c7ec04c4197p-9,
    -0x1.f1b97229a4faep-10, 0x1.aa2abcb7d28a8p-10,  0x1.5c5b297c84b31p-11, -0x1.20e7f5d64bd8fp-11};
static const double y1_first_zero[] = {0x1.193bed4dff243p1, -0x1.bd1e50d219bfdp-55};
static NM_BANKED const double y1_low_rest[] = {
    0x1.15f9eafe8efd7p-1,  -0x1.b3aeff3eecae7p-4,  -0x1.cbc616afa58c9p-6,  -0x1.8473667f1d6e6p-7,
    0x1.60e0d5126b0c1p-7,  -0x1.204e7c2924112p-8,  0x1.1548b42cf3135p-9,   -0x1.1e38ddeedcde7p-10,
    0x1.212c9aeb99a12p-11, -0x1.225adc32caeep-12,  0x1.236df2035dp-13,     -0x1.244c277a2d361p-14,
    0x1.24f9e84e9881fp-15, -0x1.255486adfb53ep-16, 0x1.2588a474e3a31p-17,  -0x1.280ded7b8988p-18,
    0x1.2a679dafac917p-19, -0x1.170138ce04bb3p-20, 0x1.096c9e101d10dp-21,  -0x1.8803457f81ac3p-22,
    0x1.c90d1819f9621p-23, 0x1.dcaaf7e803a31p-26,  -0x1.49b110517d852p-25, -0x1.741610cbf9dc4p-24,
    0x1.e43d05f230fe3p-25, 0x1.caec853303828p-26,  -0x1.2beee91bcb93ep-26, -0x1.17460c4e606fp-27,
    0x1.3eec9d0084d91p-28};
static const double y0_second_zero[] = {0x1.fa9534d98569cp1, -0x1.f06ae7804384ep-54};
static const double y0_third_zero[] = {0x1.c581dc4e72103p2, -0x1.9774a495f56cfp-54};
static NM_BANKED const double y0_middle_rest[] = {
    0x1.22977c627e135p-3,   -0x1.bfd312fa2b43p-14,  -0x1.978cde3ab447p-7,   0x1.d4e0455e4876p-13,
    0x1.86b4aec0fa8e6p-12,  -0x1.7ee11846e006cp-18, -0x1.a6e240871e3dp-18,  0x1.1533abd773046p-23,
    0x1.f0f517552634dp-25,  -0x1.8cf09127eaa95p-36, -0x1.544c85edca56bp-31, 0x1.596eb82e3067cp-35,
    -0x1.13830e56c98bdp-38, 0x1.413c508917d92p-40,  -0x1.0438bacd09b0ep-42, 0x1.6ac069cb63521p-45,
    -0x1.06897a1f31015p-47, 0x1.1a4910849d732p-49,  -0x1.01ef9576359e9p-51, -0x1.4eaee06219378p-55,
    0x1.66899d7df7415p-56,  0x1.1a7e9a24b7af8p-56,  -0x1.4817a2fe4fb97p-58, -0x1.7c6aee9d2dea8p-60,
    0x1.b9dfd47855ce3p-62,  0x1.caca2fe47b9a6p-64,  -0x1.e5fda70e5b085p-66, -0x1.2888cec6ea551p-68,
    0x1.2ab2098204ba2p-70,  0x1.a905730e306a4p-74,  -0x1.8b0012da22693p-76};
static const double y1_second_zero[] = {0x1.5b7fe4e87b02ep2, 0x1.dfe7bac228e8cp-52};
static NM_BANKED const double y1_middle_rest[] = {
    -0x1.3a3a8cefc7efcp-2,  0x1.579152b2072a3p-4,   0x1.4739eeba03028p-5,   -0x1.155cf697f3d35p-7,
    -0x1.94a78f4d7a011p-10, 0x1.266b1555ca769p-12,  0x1.005abac710bc5p-15,  -0x1.4c0230b117108p-18,
    -0x1.72fed6e52b566p-22, 0x1.b0fa12f73e245p-25,  0x1.a875f7d4b6335p-29,  -0x1.d3691ce9bc7d1p-32,
    -0x1.1366906f9f637p-37, 0x1.54824ac11938ap-41,  0x1.5ee6c7eff3d8dp-42,  -0x1.8f43e614eaa82p-45,
    0x1.cccdb644111fcp-49,  -0x1.209a7e8c944fap-49, 0x1.745d514a7947cp-51,  0x1.823adf5bb24d3p-53,
    -0x1.d84c47ecb8102p-56, -0x1.ae60247b35aa2p-56, -0x1.25323d1076cd5p-61, 0x1.31b7108830198p-60,
    0x1.6f159aeda5601p-63};

// wave.sollya
static NM_BANKED const double modulus0[] = {
    0x1.9884533d4364cp-1, -0x1.9884533c429bfp-5, 0x1.524d906e8dc7dp-4, -0x1.bb823b1367f9ap-2,
    0x1.2a37ac3500adbp2,  -0x1.4d835b5c6c848p6,  0x1.fb79d93359fe1p10, -0x1.904acp15,
    0x1.e0564p19,         -0x1.23c0ep23};
static NM_BANKED const double phase0[] = {
    -0x1.ffffffffffe9dp-4, 0x1.0aaaaaa5fc6ddp-4, -0x1.ad331e4785eeep-3, 0x1.a34f1e511c555p0,
    -0x1.768f70f5799adp4,  0x1.02c8ad2e6f5f1p9,  -0x1.c746d355c957p13,  0x1.877a3p18,
    -0x1.eca1fp22,         0x1.334d2p26};
static NM_BANKED const double modulus1[] = {
    0x1.9884533d43656p-1, 0x1.32633e6da7f44p-3, -0x1.3bf655c8152bcp-3, 0x1.48f80be96a697p-1,
    -0x1.8aba410434165p2, 0x1.9efac7f197cbfp6,  -0x1.310cc663f9ba3p11, 0x1.d8aafp15,
    -0x1.19044p20,        0x1.53b93p23};
static NM_BANKED const double phase1[] = {
    0x1.7ffffffffff9ap-2, -0x1.4ffffffd4fe1bp-3, 0x1.7bccc0cb7ae0bp-2, -0x1.2f432c396ad0ap1,
    0x1.e8ca86a065d6fp4,  -0x1.3f42c09c518c3p9,  0x1.10535d18faep14,   -0x1.ccf3dp18,
    0x1.1fb31p23,         -0x1.65618p26};
static NM_BANKED const double sine_tail[] = {
    -0x1.5555555555555p-3,  0x1.11111111110bap-7,  -0x1.a01a01a013762p-13, 0x1.71de3a51dab4dp-19,
    -0x1.ae64546a59b5dp-26, 0x1.6123af96eecf2p-33, -0x1.ae3b5a2174d45p-41, 0x1.874d6p-49};
static const double half_turn[] = {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53};

// modified.sollya
static NM_BANKED const double i0_tail[] = {0x1p-2,
                                           0x1.fffffffffffdcp-7,
                                           0x1.c71c71c71cc2ep-12,
                                           0x1.c71c71c714a76p-18,
                                           0x1.2345678a0a6ep-24,
                                           0x1.02e85c035e73dp-31,
                                           0x1.522a4454d0901p-39,
                                           0x1.522a3f71844c2p-47,
                                           0x1.0b31597862024p-55,
                                           0x1.55ffa498a670dp-64,
                                           0x1.69dbc98fdc8b1p-73,
                                           0x1.4124ee0d64edep-82,
                                           0x1.eb86f45ceba6bp-92,
                                           0x1.2eb77ee99c515p-101,
                                           0x1.b581323e55f7p-111,
                                           0x1.e44c3p-123,
                                           0x1.77bcp-130};
static NM_BANKED const double i0_scaled[] = {
    0x1.9884533d43647p14,  0x1.9884533d5dbddp11, 0x1.cb94dd38e8a01p10,  0x1.debb81ebabe9cp10,
    0x1.6e64f604591b6p11,  0x1.79c5c36171067p12, 0x1.e95d93201581cp12,  0x1.70a7a473b0f6fp18,
    -0x1.499467fcebcf9p23, 0x1.ec389b1dfbbe8p27, -0x1.fd6de50c48782p31, 0x1.6d5278583e5f3p35,
    -0x1.56c6fp38,         0x1.7a5f6p40,         -0x1.70c98p41};
static NM_BANKED const double i1_tail[] = {0x1p-4,
                                           0x1.555555555554ep-9,
                                           0x1.c71c71c71c8fbp-15,
                                           0x1.6c16c16c141b6p-21,
                                           0x1.845c8a0d211cdp-28,
                                           0x1.27e4fb746a38fp-35,
                                           0x1.522a442be748p-43,
                                           0x1.2c975668d038cp-51,
                                           0x1.ab8212e65b1a7p-60,
                                           0x1.f174b38d76fddp-69,
                                           0x1.e2741d3546d55p-78,
                                           0x1.8b62879a3c542p-87,
                                           0x1.185f7922297d9p-96,
                                           0x1.45946d6aaea91p-106,
                                           0x1.abf22c6131b29p-116,
                                           0x1.0c86cp-127,
                                           0x1.44415p-135};
static NM_BANKED const double i1_scaled[] = {
    0x1.9884533d4365bp14,  -0x1.32633e6df9bcep13, -0x1.7efc0dce9c8b7p11, -0x1.4f1cc950d933bp11,
    -0x1.d71b07af91e86p11, -0x1.ccc6aaa80bc2ap12, -0x1.387b95e1ba18cp13, -0x1.8f9a6a0dd3b8ap18,
    0x1.60e6750929ea3p23,  -0x1.071ca33664f8dp28, 0x1.0f9a2d4f18399p32,  -0x1.849dddf4c757bp35,
    0x1.6bc37p38,          -0x1.90981p40,         0x1.857e7p41};

// modified_scaled.sollya
static NM_BANKED const double i0e_far[] = {
    0x1.9884533d4365p-2,  0x1.9884533d48f62p-5, 0x1.cb94dd7d94c8dp-6,  0x1.debb48be2ebbep-6,
    0x1.6e72f5b324d3fp-5, 0x1.7792aeb2f8346p-4, 0x1.30931144cb2d4p-3,  0x1.295e7d475ea4ap2,
    -0x1.0d2c51a64d5efp7, 0x1.a2f3b8c6a7685p11, -0x1.be4fb357d8d5fp15, 0x1.47a0e41a4002ap19,
    -0x1.391d1p22,        0x1.5eb66p24,         -0x1.59a46p25};
static NM_BANKED const double i1e_far[] = {
    0x1.9884533d43651p-2,  -0x1.32633e6df3effp-3, -0x1.7efc0df50a739p-5, -0x1.4f1ca949d7ecp-5,
    -0x1.d72ab6fea01dfp-5, -0x1.ca4ff9d2f9b14p-4, -0x1.7b860c8e2ef0ep-3, -0x1.3fdf9c8bc96c9p2,
    0x1.1d66eb54898e6p7,   -0x1.bc6fdab8abebap11, 0x1.d8d33416fe128p15,  -0x1.5aa223c2335d3p19,
    0x1.4ac3p22,           -0x1.71db5p24,         0x1.6bcddp25};

// modified_second_kind.sollya
static NM_BANKED const double k0_log_factor[] = {-0x1p0,
                                                 -0x1p-2,
                                                 -0x1.0000000000028p-6,
                                                 -0x1.c71c71c70286p-12,
                                                 -0x1.c71c7227fd30ep-18,
                                                 -0x1.2344cp-24,
                                                 -0x1.03f92p-31};
static NM_BANKED const double k0_origin_rest[] = {
    0x1.dadb014541eb2p-4,  0x1.1dadb014541ecp-2, 0x1.9dadb01454073p-6, 0x1.bb90e85dffd1ap-11,
    0x1.f47476ba54d4ap-17, 0x1.5d6a8p-23,        0x1.4d6acp-30};
static NM_BANKED const double k1_log_factor[] = {0x1p-1,
                                                 0x1.000000000003cp-4,
                                                 0x1.555555553b0fcp-9,
                                                 0x1.c71c723f54e2ap-15,
                                                 0x1.6c15d0ca65b78p-21,
                                                 0x1.86123p-28};
static NM_BANKED const double k1_origin_rest[] = {0x1p0,
                                                  -0x1.3b5b6028a83d3p-2,
                                                  -0x1.5dadb014545e3p-4,
                                                  -0x1.303ae7299874p-8,
                                                  -0x1.d802b0abade35p-14,
                                                  -0x1.a28fb7b02ef9p-20,
                                                  -0x1.e4b79p-27};
static NM_BANKED const double root_of_half_pi = 0x1.40d931ff62706p0;
static NM_BANKED const double k0e_far_numerator[] = {
    -0x1.40d931ff626dfp-3, -0x1.4a3b52c1fe7bdp1,  -0x1.fd9ecdf902c47p3, -0x1.79a16bd55eb8dp5,
    -0x1.1ed124f6669c8p6,  -0x1.bb3f228cd7832p5,  -0x1.46bcf1745ac8ap4, -0x1.8dd529fded299p1,
    -0x1.1d6b95eeb7997p-3, -0x1.2293a1c5da744p-12};
static NM_BANKED const double k0e_far_denominator[] = {0x1p0,
                                                       0x1.107c9eee0de23p4,
                                                       0x1.ba97c8474a41ap6,
                                                       0x1.6276b2c7ba466p8,
                                                       0x1.2edad5f0b288fp9,
                                                       0x1.17cbac273464fp9,
                                                       0x1.0f6377a301afcp8,
                                                       0x1.00037c764bc0fp6,
                                                       0x1.91b2b84e20b5bp2,
                                                       0x1.695bf9743384p-3};
static NM_BANKED const double k1e_far_numerator[] = {
    0x1.e145caff13a6bp-2, 0x1.e34502d506bcap2, 0x1.6baf52e500d67p5, 0x1.0717d3825095ap7,
    0x1.8760cd980a86bp7,  0x1.2a24a1d2626d8p7, 0x1.b72074bd7021ap5, 0x1.12f403a6eccabp3,
    0x1.bb8f948575c63p-2, 0x1.844a4ffb292b5p-9};
static NM_BANKED const double k1e_far_denominator[] = {0x1p0,
                                                       0x1.060fedbeaa33bp4,
                                                       0x1.9648d9c0a737fp6,
                                                       0x1.33899545621f7p8,
                                                       0x1.ea418a648e31ep8,
                                                       0x1.9f0723bb5b163p8,
                                                       0x1.677aeb3c786adp7,
                                                       0x1.2303c264d89bcp5,
                                                       0x1.6ddad74100467p1,
                                                       0x1.c7fea7ac64173p-5};

// debye.sollya
static const double debye_terms[] = {0x1.90efaed3176ecp21,
                                     -0x1.2cb3c31e51931p24,
                                     0x1.84bccd3f0fa29p25,
                                     -0x1.1ab04f0d89c04p26,
                                     0x1.fa2b20232a522p25,
                                     -0x1.1e9d645493e4cp25,
                                     0x1.958a7e55353d9p23,
                                     -0x1.540a91065230fp21,
                                     0x1.2cf699e52c822p18,
                                     -0x1.b1f0b7d0cbfb1p13,
                                     0x1.b8118d37ff7p6,
                                     -0x1.da73980d20117p17,
                                     0x1.404139d5a8d89p20,
                                     -0x1.6df7ff592a81cp21,
                                     0x1.cb623a6199ae4p21,
                                     -0x1.5773d9d00c99dp21,
                                     0x1.35a8d45f867fp20,
                                     -0x1.43df4b09fcb1fp18,
                                     0x1.614589b7ecd85p15,
                                     -0x1.387a934e97623p11,
                                     0x1.8616a64f6cp4,
                                     0x1.3bb12a52aa2fbp14,
                                     -0x1.7ad4992fff6c7p16,
                                     0x1.7811802863395p17,
                                     -0x1.8d4416b11fe98p17,
                                     0x1.dd58770920853p16,
                                     -0x1.41d14f581555cp15,
                                     0x1.bc583a953f412p12,
                                     -0x1.edea5169e2492p8,
                                     0x1.84bd1aa98p2,
                                     -0x1.dfdd4a56e48aep10,
                                     0x1.f7db8e0e6ff83p12,
                                     -0x1.a8946669c5f9bp13,
                                     0x1.6c3b258dcc4bep13,
                                     -0x1.4b9a5a063f1c7p12,
                                     0x1.2c39c95483d71p10,
                                     -0x1.b05d1a13b6db7p6,
                                     0x1.ba4c598p0,
                                     0x1.a923e815a1cf4p7,
                                     -0x1.7ea050e044d42p9,
                                     0x1.08ff6393p10,
                                     -0x1.5dca313ad82d8p9,
                                     0x1.b4618ac15dc91p7,
                                     -0x1.a7dce636db6dbp4,
                                     0x1.251ee8p-1,
                                     -0x1.c364a631dd95fp4,
                                     0x1.528b7ca566307p6,
                                     -0x1.6f45e11c71c72p6,
                                     0x1.5447ad6c16c17p5,
                                     -0x1.d79a53a83a83bp2,
                                     0x1.d11ep-3,
                                     0x1.2ada78a021b64p2,
                                     -0x1.669fc3f35ba78p3,
                                     0x1.19408p3,
                                     -0x1.2e9a666666666p1,
                                     0x1.cb6p-4,
                                     -0x1.069ba781948b1p0,
                                     0x1.d8b1c71c71c72p0,
                                     -0x1.c84cccccccccdp-1,
                                     0x1.2cp-4,
                                     0x1.5638e38e38e39p-2,
                                     -0x1.9aaaaaaaaaaabp-2,
                                     0x1.2p-4,
                                     -0x1.aaaaaaaaaaaabp-3,
                                     0x1p-3,
                                     0x1p0};
static const double root_of_two_over_pi = 0x1.9884533d43651p-1;
