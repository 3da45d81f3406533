# Menus
Continue: 이어하기
New game: 새 게임
Gallery: 갤러리
Settings: 설정
Quit: 끝내기
Save: 저장
Saved: 저장했습니다
Title screen: 처음 화면
Close: 닫기
Back: 돌아가기
"[gold]Arrows[/] walk   [gold]Space[/] jump   [gold]E[/] talk, light   [gold]I[/] bag   [gold]Esc[/] menu": "[gold]방향키[/] 걷기   [gold]Space[/] 점프   [gold]E[/] 대화, 불 켜기   [gold]I[/] 가방   [gold]Esc[/] 메뉴"

# Places and people
Wick Village: 심지 마을
Ribbon Falls: 비단 폭포
The Old Light: 옛 등대
Ember: 불씨
Old Tallow: 촛농 할아버지
Marigold: 금잔화
Reed: 갈대 아저씨
Pip: 콩이
Biscuit: 누룽지
A shy ghost: 수줍은 유령
Mill Meadow: 풍차 들판
Singing Grotto: 노래하는 동굴
The Windy Stair: 바람 계단
Hall of Mirrors: 거울의 방
The Sunken Garden: 가라앉은 정원
Nanny Mist: 안개 유모
The Gale: 된바람 영감

# The shop and the bag
Marigold's stall: 금잔화네 가게
Bag: 가방
Goodbye: 안녕히 계세요
Nothing but crumbs.: 부스러기뿐이다.
"Boots first, dear.": 장화부터 사렴.
Short of coins? Pip needs a hand at the mill.: 돈이 모자라면 풍차에 있는 콩이를 도와주렴.
Feather boots: 깃털 장화
Jump much higher.: 훨씬 높이 뛴다.
Hot tea: 따뜻한 차
Restores every heart.: 하트를 모두 채운다.
Smoked fish: 훈제 생선
Somebody would love this.: 누군가 무척 좋아할 것 같다.
Long wick: 긴 심지
One more heart.: 하트가 하나 늘어난다.
Hen: 암탉
"Cross, and heavier than she looks.": 심통이 났고, 보기보다 무겁다.
Silver bell: 은방울
Makes ghosts drowsy.: 유령을 졸리게 한다.
Wind pipes: 바람 피리
Play them to wake sleeping stones.: 불면 잠든 돌이 깨어난다.

# Goals
Talk to the keeper by the well.: 우물가의 등대지기에게 말을 걸자.
Light the lantern over the village stream.: 마을 개울 건너의 등불을 켜자.
Light the lantern up the village ledges.: 마을 돌 턱 위의 등불을 켜자.
Light the lantern by the mill.: 풍차 옆의 등불을 켜자.
Help Pip at the mill.: 풍차에 있는 콩이를 돕자.
"Catch Pip's hens: {n} of 4": "콩이의 암탉 잡기: 4마리 중 {n}마리"
Take the hens to Pip.: 암탉을 콩이에게 데려가자.
Gather coins for Marigold's boots.: 장화 살 동전을 모으자.
Buy boots at Marigold's stall.: 금잔화네 가게에서 장화를 사자.
Take the arch on the village hill.: 마을 언덕의 돌문으로 가자.
Light the lantern in the cave by the waterfall.: 폭포 옆 동굴의 등불을 켜자.
"Wake the great crystal, and play its song back.": 큰 수정을 깨우고, 노래를 따라 연주하자.
Open the chests in the cave.: 동굴의 상자를 열자.
Light the lantern above the falls.: 폭포 위의 등불을 켜자.
"Cross the high bridge, and play the pipes from your bag.": 높은 다리를 건너, 가방의 피리를 불자.
Cross the flying stones.: 떠 있는 돌을 건너자.
"Climb the Windy Stair, beyond the islet's arch.": 작은 섬의 돌문 너머, 바람 계단을 오르자.
"Lead the little ghosts to their nanny: {scene.home} of 3": "꼬마 유령을 유모에게 데려가기: 3명 중 {scene.home}명"
Light the garden's lantern.: 정원의 등불을 켜자.
Take the arch to the Old Light.: 돌문을 지나 옛 등대로 가자.
Light the lantern above the graves.: 묘지 위쪽의 등불을 켜자.
Light the lantern inside the tomb.: 돌무덤 안의 등불을 켜자.
Lead the light to the braziers.: 빛을 화로까지 이끌자.
Stand by each of three braziers to thaw the tomb.: 화로 셋 곁에 서서 불을 붙여 돌무덤을 녹이자.
Push three stones onto their rings.: 돌 세 개를 고리 위로 밀자.
Thaw the Gale.: 된바람 영감을 녹이자.
Light the beacon.: 등대에 불을 밝히자.
Stand in each ring to light it. Jump the frost!: 고리 안에 서서 불을 붙이자. 서리는 뛰어넘자!

# Notes and signs
"Under the coins: [gold]{ware}[/].": "동전 밑에 [gold]{ware}[/]도 있다."
"{game.lit} of 9 lanterns lit": "등불 9개 중 {game.lit}개를 켰다"
"+{n} coins": "동전 +{n}닢"
"The arch sleeps until {n} lanterns burn.": "등불 {n}개를 켜야 돌문이 깨어난다."
Far down the well you can see... the sky.: 우물 저 아래로 보이는 것은... 하늘이다.
No stairs. Feather boots are sold in the village.: 계단 없음. 깃털 장화는 마을에서 팝니다.
Frozen solid. A little flame will not melt this.: 꽁꽁 얼었다. 작은 불꽃으로는 녹지 않는다.
Not quite. Listen again.: 아쉽다. 다시 들어 보자.
Cracked stones do not wait. Toadstools do not mind being stepped on.: 금 간 돌은 기다려 주지 않음. 버섯은 밟아도 괜찮음.
"Hay for the mill. Push it under the cliff, and it makes a fine step.": 풍차에 쓸 건초. 절벽 밑으로 밀면 좋은 발판이 됩니다.
"Three stones, three rings, one road.": 돌 셋, 고리 셋, 길 하나.
"Every mirror turns. Those on red carts roll, too.": 거울은 모두 돌아간다. 빨간 수레에 실린 것은 밀 수도 있다.
Leave things as they are: 그대로 둔다
Put everything back: 처음 자리로 되돌린다
The beacon will not take a flame until all nine lanterns burn.: 등불 아홉 개를 모두 켜야 등대에 불이 붙는다.

# Talk
"There you are, Ember! A cold wind has blown out all [gold]nine lanterns[/], and the [gold]beacon[/] with them.": "불씨야, 왔구나! 찬 바람에 [gold]등불 아홉 개[/]가 다 꺼지고 [gold]등대[/]까지 꺼져 버렸단다."
"Without its light the isle will drift, and the ghosts cannot find their way home.": 등대가 없으면 섬은 떠내려가고, 유령들은 집을 찾지 못하지.
My little flame should be enough for nine.: 제 작은 불꽃으로도 아홉 개쯤은 켤 수 있어요.
"One is over the stream, one up the stone ledges, and one by the mill, across the long bridge. Those three wake the [violet]arch[/] on the hill.": "하나는 개울 건너에, 하나는 돌 턱 위에, 하나는 긴 다리 너머 풍차 옆에 있단다. 셋을 켜면 언덕의 [violet]돌문[/]이 깨어날 게다."
The cliffs at the falls are too high for plain shoes. Go and see Marigold.: 폭포의 절벽은 보통 신발로는 못 오른단다. 금잔화에게 가 보렴.
"Up the hill and through the arch, now. A lit lantern will mend you, and calm any ghost nearby.": 이제 언덕에 올라 돌문을 지나거라. 등불을 켜면 기운이 돌아오고, 가까운 유령도 편히 쉰단다.
"Evening, dear. Something for the road?": 어서 오렴. 길 떠나기 전에 뭐 좀 사 가겠니?
"I get about, dear. Something nasty is up at the beacon: you will want tea.": 장사꾼은 어디든 간단다. 등대에 고약한 게 있으니 차를 챙겨 가렴.
Let me look: 구경할게요
Not now: 다음에요
"The wind blew the coop open! Catch my [gold]four hens[/], and you can have my egg money.": "바람에 닭장이 열려 버렸어! [gold]암탉 네 마리[/]를 잡아 주면 달걀 판 돈을 줄게."
"Two run, one hides in the wheat, and Duchess thinks that she owns the mill.": 둘은 도망 다니고, 하나는 밀밭에 숨었고, 마님은 풍차가 자기 건 줄 알아.
"Butter, Crumb, Pudding and Duchess! Here, have all my egg money.": 노랑이, 쪼꼬미, 몽실이, 마님! 자, 달걀 판 돈 다 가져.
I hid my treasure behind the red house. Oh! That was a secret.: 내 보물은 빨간 집 뒤에 숨겼어. 앗! 비밀이었는데.
"Here is another: the cat can talk. She just never does on an empty stomach.": 하나 더 알려 줄까? 고양이는 말을 할 줄 알아. 배고플 땐 안 하지만.
"The stones only fly for my [gold]wind pipes[/], and the ghosts have hidden them. I heard giggling in the cave under the bridge.": "돌은 내 [gold]바람 피리[/] 소리에만 날아오르는데, 유령들이 피리를 숨겨 버렸어. 다리 밑 동굴에서 킥킥대는 소리가 나더구나."
"My pipes! Brr, they would freeze to my lips. You keep them, and take this for your trouble.": 내 피리로구나! 으, 입술이 얼어붙겠다. 피리는 네가 갖고, 이건 수고비다.
"Wherever stones shimmer, open your [gold]bag[/] and play.": "돌이 아른거리는 곳에서는 [gold]가방[/]을 열고 피리를 불어 보렴."
"Mind the gap. If you fall, the wind will carry you back.": 발밑 조심하렴. 떨어져도 바람이 데려다줄 거야.
Mrrp.: 야옹.
"At last, someone with manners. I was the first keeper of this isle, nine lives ago.": 드디어 예의를 아는 녀석이 왔군. 나는 아홉 생 전에 이 섬의 첫 등대지기였다.
"Have my old cloak. It is woven from the sky, and leaves a little behind as you run.": 내 옛 망토를 주마. 하늘로 짠 것이라, 달리면 자취가 조금 남지.
"We are not wicked, only cold. The others will run at your flame, and it stings when they hug you. Oh, for some [gold]hot tea[/]...": "우린 나쁜 게 아니라 추울 뿐이야. 다른 애들은 네 불꽃을 보면 달려들 텐데, 안기면 따가울 거야. 아, [gold]따뜻한 차[/] 한 잔만..."
"Is that [gold]hot tea[/]? I have been cold for a hundred years.": "그거 [gold]따뜻한 차[/]야? 난 백 년째 추워."
Have it: 여기요
"It goes right through me. Lovely! Take my [gold]silver bell[/]: it makes us drowsy.": "그대로 다 새 버리네. 그래도 좋다! 내 [gold]은방울[/]을 줄게. 우린 이 소리를 들으면 졸리거든."
"The [gold]Gale[/] is the oldest of us, and the coldest. Be kind to him, if you can.": "[gold]된바람 영감[/]은 우리 중에 제일 오래됐고 제일 추워. 되도록 잘해 줘."
"Three little ones, lost among the walls, and I cannot leave my post. Nobody lights this lantern until they are in bed!": 꼬마 셋이 담장 사이에서 길을 잃었는데, 나는 자리를 비울 수가 없구나. 애들이 돌아오기 전엔 이 등불은 못 켠다!
"They will follow a flame. Go gently, and no climbing: they cannot jump.": 애들은 불꽃을 따라온단다. 담은 넘지 말고 천천히 오렴. 걔들은 뛰어넘질 못하거든.
"One, two, three. Bless you! Now they may have their night light.": 하나, 둘, 셋. 고맙기도 하지! 이제 머리맡 등불을 켜 주렴.

# The storm and the ending
"WHO has been lighting my lanterns? Come up here, spark, and be blown out!": 누가 내가 끈 등불을 켜고 다니느냐? 이리 올라와라, 불똥아. 너도 꺼 주마!
"Three hundred winters I have been cold. If I cannot be warm, nobody shall!": 삼백 번의 겨울을 떨며 지냈다. 내가 따뜻할 수 없다면 아무도 안 된다!
Pah! Four candles. I have blown out stars!: 흥! 고작 촛불 넷이냐. 나는 별도 꺼 본 몸이다!
My beard is dripping! Stop that at once!: 내 수염이 녹잖느냐! 당장 그만두어라!
What is this? I can feel my toes. I have not even got toes.: 이게 뭐지? 발가락에 느낌이 오는구나. 발가락도 없는데.
"That is called being warm. There is room by the beacon, if you will stop blowing on it.": 그게 따뜻하다는 거예요. 바람만 안 불면 등대 옆에 자리를 내 드릴게요.
"Nobody ever asked me in before. Hold up your flame, little one. I shall blow gently.": 들어오라는 말은 처음 듣는구나. 불꽃을 들어 보아라, 꼬마야. 살살 불어 주마.
"Oh, there it is. Home. Thank you, little flame.": 아, 저기 보인다. 우리 집. 고마워, 작은 불꽃아.
The isle is alight: 섬에 다시 불이 켜졌다
"Nine lanterns and a beacon, in {math.ceil(game.seconds / 60)} min. Thank you for playing.": "{math.ceil(game.seconds / 60)}분 만에 등불 아홉 개와 등대를 밝혔습니다. 고맙습니다."

# The gallery
Normal: 보통
Add: 더하기
Subtract: 빼기
Multiply: 곱하기
Screen: 스크린
Max: 최댓값
Shadow: 그늘
Opacity: 투명도
Light: 조명
Tint: 색조
Bright: 밝기
Grey: 흑백
Turn: 회전
Scale: 크기
Shear: 기울임
Flip: 뒤집기
Split: 색 분리
Clip: 자르기
Cast: 그림자
Trail: 잔상
Swap: 색 교체
Cycle: 색 순환
Shapes: 도형
Polygon: 다각형
Gradient: 색 번짐
Quad: 사각면
Sparks: 입자
Night: 밤
Fade: 암전
Flash: 섬광
Shake: 흔들기
▶ Fade: ▶ 암전
▶ Cross: ▶ 겹치기
▶ Wipe: ▶ 닦아내기
▶ Split: ▶ 색 분리
