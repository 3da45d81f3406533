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

# The shop and the bag
Marigold's stall: 금잔화네 가게
Bag: 가방
Goodbye: 안녕히 계세요
Nothing but crumbs.: 부스러기뿐이다.
"Boots first, dear. They cost 8, and coins lie all over the village.": 장화부터 사렴. 여덟 닢인데, 동전은 마을 곳곳에 있단다.
Feather boots: 깃털 장화
Jump much higher.: 훨씬 높이 뛴다.
Hot tea: 따뜻한 차
Restores every heart.: 하트를 모두 채운다.
Smoked fish: 훈제 생선
Somebody would love this.: 누군가 무척 좋아할 것 같다.
Silver bell: 은방울
Makes ghosts drowsy.: 유령을 졸리게 한다.
Wind pipes: 바람 피리
They belong to the ferryman.: 사공 아저씨의 물건이다.

# Notes
Talk to the keeper by the well.: 우물가의 등대지기에게 말을 걸어 보자.
"Under the coins: [gold]{ware}[/].": "동전 밑에 [gold]{ware}[/]도 있다."
"{game.lit} of 6 lanterns lit": "등불 6개 중 {game.lit}개를 켰다"
"Found {n} coins": "동전 {n}닢을 찾았다"
The arch sleeps until the lanterns here are lit.: 이곳의 등불을 모두 켜야 돌문이 깨어난다.
Far down the well you can see... the sky.: 우물 저 아래로 보이는 것은... 하늘이다.
No stairs. Feather boots are sold in the village.: 계단 없음. 깃털 장화는 마을에서 팝니다.
"Mind the gap. If you fall, the wind will carry you back.": 발밑 조심하렴. 떨어져도 바람이 데려다줄 거야.
"Two stones, two rings, one road. Put the stones back where they began?": 돌 둘, 고리 둘, 길 하나. 돌을 처음 자리로 되돌릴까?
Leave them: 그대로 둔다
Start again: 처음부터 한다
The beacon will not take a flame until all six lanterns burn.: 등불 여섯 개를 모두 켜야 등대에 불이 붙는다.

# Talk
"There you are, Ember! The wind has blown out the [gold]six lanterns[/], and the [gold]beacon[/] with them.": "불씨야, 왔구나! 바람에 [gold]등불 여섯 개[/]가 꺼지고 [gold]등대[/]까지 꺼져 버렸단다."
"Without its light the isle will drift, and the ghosts cannot find their way home.": 등대가 없으면 섬은 떠내려가고, 유령들은 집을 찾지 못하지.
My little flame should be enough for six.: 제 작은 불꽃으로도 여섯 개쯤은 켤 수 있어요.
"Two are here: one over the stream, and one up the eastern ledges. Light both, and the [violet]arch[/] on the hill will wake.": "둘은 여기 있단다. 하나는 개울 건너에, 하나는 동쪽 바위 위에. 둘 다 켜면 언덕의 [violet]돌문[/]이 깨어날 게다."
The cliffs at the falls are too high for plain shoes. Go and see Marigold.: 폭포의 절벽은 보통 신발로는 못 오른단다. 금잔화에게 가 보렴.
"Up the hill and through the arch, now. A lit lantern will mend you, and calm any ghost nearby.": 이제 언덕에 올라 돌문을 지나거라. 등불을 켜면 기운이 돌아오고, 가까운 유령도 편히 쉰단다.
"Evening, dear. Something for the road?": 어서 오렴. 길 떠나기 전에 뭐 좀 사 가겠니?
Let me look: 구경할게요
Not now: 다음에요
I hid my treasure behind the red house. Oh! That was a secret.: 내 보물은 빨간 집 뒤에 숨겼어. 앗! 비밀이었는데.
"Here is another: the cat can talk. She just never does on an empty stomach.": 하나 더 알려 줄까? 고양이는 말을 할 줄 알아. 배고플 땐 안 하지만.
"My pipes! Now listen, stones: up you get.": 내 피리로구나! 자, 돌들아, 일어나거라.
"The stones only fly for my [gold]wind pipes[/], and the ghosts have hidden them. I heard giggling under the bridge, by the waterfall.": "돌은 내 [gold]바람 피리[/] 소리에만 날아오르는데, 유령들이 피리를 숨겨 버렸어. 다리 밑 폭포 옆에서 킥킥대는 소리가 나더구나."
Mrrp.: 야옹.
"At last, someone with manners. I was the first keeper of this isle, nine lives ago.": 드디어 예의를 아는 녀석이 왔군. 나는 아홉 생 전에 이 섬의 첫 등대지기였다.
"Have my old cloak. It is woven from the sky, and leaves a little behind as you run.": 내 옛 망토를 주마. 하늘로 짠 것이라, 달리면 자취가 조금 남지.
"We are not wicked, only cold. The others will run at your flame, and it stings when they hug you.": 우린 나쁜 게 아니라 추울 뿐이야. 다른 애들은 네 불꽃을 보면 달려들 텐데, 안기면 따가울 거야.
"Oh, there it is. Home. Thank you, little flame.": 아, 저기 보인다. 우리 집. 고마워, 작은 불꽃아.
The isle is alight: 섬에 다시 불이 켜졌다
"Six lanterns and a beacon, in {math.ceil(game.seconds / 60)} min. Thank you for playing.": "{math.ceil(game.seconds / 60)}분 만에 등불 여섯 개와 등대를 밝혔습니다. 고맙습니다."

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
