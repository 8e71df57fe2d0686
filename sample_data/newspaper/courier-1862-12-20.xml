<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-12-20"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>From Woodburg.</head>
<p>The market for butter is rather better, with sales of 24 barrels at $three.</p>
<p>The Legislature on tbe night of the 8th called attention to a petition from Dr. William J. Millton. A letter from Stanley Mills says that the river is rising, and that corn is not to be had.</p>
<p>The market for salt is very unsettled, with sales of two barrels at $twelve.</p>
<p>Judge Henry E. Ashham, who died on Friday evening last, is said to have left twelve thousand dollars to the Meeting House. It is thought that nothing further will be done before the spring. Yesterday, a dwelling belongiug to Miss Sarah Bradton was destroyed by fire. The packet Ellen, Capt. Garworth, arrived on Saturday evening last from Kenburg with flour and bacon.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Monday, the 1st inst., in camp near Walford Mills, a dwelling belonging to Mrs. Mary E. Bradden was broken open.</p>
<p>The Board of Trade on Thursday morning took up the bill for a bridge at Kenville. The Council yesterday took up a plan for lighting the wharves. On Thursday morning, Mrs. Mary J. Caldford, aged 27 years, was thrown from a wagon and much hurt. Much feeling was shown on both sides.</p>
<p>The Canal Company on Monday morning reported upon the state of Water street.</p>
<p>The committee on the 17th inst. reported upon the claim of the widow of Dr. John Garmore.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The Council on the 6th inst. took up the bill for a bridge at Bradburg. At Port Radford, a warehouse belonging to Capt. Daniel E. Dunford was carried off by the freshet.</p>
<p>The market for flour is dull, with sales of 72 tons at $72. The schooner Eliza, Capt. Whitstead, arrived on the 23d inst. from Garville with sugar and flour. The committee on Tuesday morning took up the bill for a bridge at Port Ashwick. The attendance was small, owing to the weather. Major John M. Caldley, who died on the 30th inst., is said to have left ten thousand dollars to St. Thomas's Church.</p>
</div>
<div type="advert"><p>For sale, 64 hogsheads of prime soap, just received. Apply to Col. Nathan Dunley, Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>In this city, a carpenter's shop belonging to Miss Harriet Ockmore was destroyed by fire.</p>
<p>The steamer Mary, Capt. Hatherley, arrived yesterday from Shelford Mills with coffee and coffee. At the residence of Capt. Silas Redford, on Monday morning, Miss Ann Whitmore, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>Lieut. Charles B. Ockstead was brought before the Mayor on the 17th inst., charged with passing bad notes, and discharged.</p>
<p>A letter from Port Caldford says that the crops have failed, and that candles is not to be had. The brig Lucy, Capt. Bradfield, arrived on Monday morning from Mount Langden with flour and coal. A letter from Kenville says that the roads are impassable, and that tobacco is not to be had. The Legislature on the night of the 1st agreed to the tax on lumber. Samuel C. Hatherley was brought before the Mayor on the 1st inst., charged with passing bad notes, and discharged.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Local Matters.</head>
<p>The Canal Company on the 9th inst. reported upon the tax on salt.</p>
<p>Robert Tuckton, who died on the 6th inst., is said to have left twelve thousand dollars to the Union Chapel. At Pemville, a stable belonging to Mr. Henry T. Pemworth was destroyed by fire.</p>
</div>
<div type="advert"><p>The members of Ashden Lodge are invited to attend at St. George's Church at 4 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On Wednesday morning, Capt. Joseph B. Ashley, aged 80 years, was thrown from a wagon and much hurt. The attendance was small, owing to the weather. The market for iron is rather better, with sales of two sacks at $two.</p>
</div>
<div type="advert"><p>On the 4th ult., will be sold at auction the dwelling of the late Lleut. Josiah Yardham. Terms cash.</p>
</div>
<div type="advert"><p>The members of Cranby Lodge are invited to attend at the Union Chapel at half-past 3 o'clock.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for salt is firm, with sales of three barrels at $twenty.</p>
<p>The attendance was small, owing to the weather. The Board of Trade on the night of the 8th referred a petition from Mrs. Adelia Whitby. Mr. Thomas Elswell yesterday debated the accounts of the alms-house.</p>
</div>
<div type="notices"><div type="wed"><p>Married, on Tuesday evening last, in camp near Port Langford, by the Rev. Dr. Halley, Judge James M. Bradton, aged 30 years, and Miss Elizabeth Blackstead.</p>
</div>
<div type="wed"><p>At Mount Walcroft, Amos E. Ashley to Miss Martha Yardton, daughter of Major Caleb Ashden.</p>
<p>Elsden Mills papers please copy.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>We shall give the particulars to-morrow. In this city, a mill belonging to Mr. Thomas H. Thornton was carried off by the freshet.</p>
<p>An inquest was held on the 17th ult. on the body of a man who died of dropay on Main street.</p>
<p>The attendance was small, owing to the weather. At 4 o'clock on Monday, at the hospital, a mill belonging to Mrs. Martha B. Ashwick was carried off by the freshet.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>By Telegraph.</head>
<p>Judge Isaac A. Halcroft was brought before the Mayor on the 8th inst., charged with stealing salt, and sent on for trial. The Council on Thursday morning asked for time to consider the price of flour. The steamer Ann, Capt. Redford, arrived on the night of the 28th from Thornfield county with flour and coal. A letter from Thornvillc says that the river is rising, and that bacon is not to be had. On the 19th inst., Mr. Reuben J. Caldworth, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The committee on the 1st inst. took up a plan for lighting the wharves.</p>
<p>A letter from Langton county says that the river is rising, and that soap is not to be had. Much feeling was shown on both sides.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 69 years. Inquire on board the steamer Ellen.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Near Port Bradwick, on Saturday morning, Judge Edward A. Marley, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Hatherwell county says that the apoplexy is raging, and that whiskey is not to be had.</p>
<p>On the 2d inst., in this city, Dr. Silas A. Whitham, aged 19 years, was thrown from a wagon and much hurt. The brig Martha, Capt. Bradton, arrived on Saturday evening last from Mount Garwick with lumber and coal.</p>
</div>
<div type="article"><head>Fire.</head>
<p>On Monday evening last, Judge John T. Hatherfield, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>The market for coffee is firm, with sales of two boxes at $15. The market for corn is unchanged, with sales of 64 bushels at $50.</p>
<p>The attendance was amall, owing to the weather. An inquest was held on the 21st inst. on the body of a man who died of apoplexy in this city.</p>
<p>The Legislature on Wednesday, the 1st inst. referred the state of Main street.</p>
</div>
<div type="advert"><p>Yesterday, will be sold at auctlon the warehouse of the late Mr. Lemuel Halbridge. Terms cash.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>The market for flour is firm, with sales of two sacks at $24. On the night of the 26th, at Caldville, Samuel S. Pemford, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>On the 1st inst., at Ashmore county, Miss Frances Fairham, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>Mr. Silas B. Pembridge, who died on Tuesday, the 1st inst., is said to have left four thousand dollars to the Union Chapel. In this city, Mrs. Mary M. Walstead, aged 24 years, was thrown from a wagon and much hurt. The schooner Lucy, Capt. Ashley, arrived on the 26th inst. from Dunville with sugar and bacon.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Legislature yesterday referred the state of Water street.</p>
<p>Col. Hugh T. Stanford on Friday morning took up a petition from Mrs. Mary J. Langby. Col. Henry J. Stanfield, who died on the 2d inst., is said to have left 72 thousand dollars to the Bradden street Church.</p>
<p>The market for wool is firm, with sales of 7 bushels at $64.</p>
<p>The loss is put at five hundred dollars, and there was no insurance.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>On Friday morning, of consumption, Mr. Ezra J. Bradford.</p>
</div>
<div type="obit"><p>Killed, on the night of the 3d, at the residence of Thomas E. Woodley, Judge Joseph B. Radwick, of the 2d Regiment.</p>
<p>Near Stanburg, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>Fire.</head>
<p>Nathan Fairstead was brought before the Mayor on the 14th inst., charged with fast driving, and sent on for trial. William R. Stanford was brought before the Mayor on the night of the 1st, charged with fast driving, and discharged. An inquest was held yesterday on the body of a man who died of pneumonia at the hospital. The Council on the 3d inst. took up the bill for a bridge at Norville. On board the steamer Louisa, on the 1st inst., a warehouse belonging to Col. Henry J. Bradham was struck by lightning.</p>
<p>The Board of Trade on the 6th ult. took up the purchase of a burying ground. On Saturday morning, a barn belonging to Mr. James W. Redley was destroyed by fire.</p>
<p>The committee on the night of the 1st took up the purchase of a burying ground.</p>
</div>
<div type="advert"><p>The members of Halley Lodge are invited to attend at the Meeting House at 10 o'clock.</p>
</div>
<div type="advert"><p>Caldwell's Balsam cures dropsy and typhoid fever. Col. Silas A. Marbridge, aged 45, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 38 years. Inquire in camp near Port Woodford.</p>
</div>
<div type="advert"><p>Lost, near Kenburg, on the night of the 1st, a mourning brooch. The finder will be rewarded by John A. Whitworth.</p>
</div>
<div type="advert"><p>Lost, at 4 o'clock on Tueaday, a bay mare. The finder will be rewarded by Hugh M. Garford.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Agricultural Society on Monday, tbe 2d inst. agreed to the bill for a bridge at Woodwell Mills.</p>
<p>The brig Elizabeth, Capt. Norby, arrived on Saturday morning from Caldville with salt and salt.</p>
<p>The market for bacon is dull, with sales of forty bushels at $24. On the 4th ult., Mrs. Jane C. Walstead, aged 74 years, was thrown from a wagon and much hurt. The steamer Margaret, Capt. Radby, arrived on the 3d ult. from Caldburg with coal and sugar. We shall give the particulars to-morrow.</p>
<p>On Thursday, the 30th inst., on Water street, Col. Thomas H. Blackley, aged 19 years, was thrown from a wagon and much hurt. Major Peter A. Ashton, who died at 2 o'clock on Friday, is said to have left twelve thousand dollars to the Union Chapel.</p>
<p>The brig Ellzabeth, Capt. Elsstead, arrived at 11 o'clock on Wednesday from Mount Halwell with flour and coal.</p>
</div>
<div type="advert"><p>For sale, four sacks of prime iron, just received. Apply to Samuel C. Walfield, Main street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>On Friday morning, will be sold at auction the barn of the late Capt. James J. Elsfield. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for molasses is unchanged, with sales of six sacks at $ten. Capt. Edward Thorncroft, who died at 11 o'clock on Monday, is said to have left five thousand dollars to the Bradden street Church. On the 21st ult., at Radville, a stable belonging to Dr. John M. Redford was carried off by the freshet.</p>
<p>Mrs. Harriet M. Ashwell was brought before the Mayor on the 11th inst., charged with passing bad notes, and fined $ten. The schooner Emily, Capt. Yardfield, arrived on Thursday, the 30th inst. from Mount Garley with whiskey and nails. The Board of Trade on the 3d inst. called attcntion to the purchase of a burying ground. A letter from Marburg says that the pneumonia is raging, and that nails is not to be had.</p>
</div>
<div type="advert"><p>The members of Hatherstead Lodge are invited to attend at the Radley street Church at 9 o'clock.</p>
</div>
<div type="advert"><p>At Millville, will be sold at auction the warehouse of the late Thomas A. Ashwell. Terms cash.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Agricultural Society on the 2d inst. reported upon the bill for a bridge at Whitcroft Mills. Mr. James A. Caldby on Tuesday, the 4th inst. referred the purchase of a burying ground.</p>
<p>Nothing of the kind has been seen here for five years.</p>
</div>
<div type="advert"><p>The members of Bradby Lodge are invited to attend at the Meeting House at 11 o'clock.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>An inquest was held on the 28th inst. on the body of a man who died of consumption near Mount Whitfield.</p>
<p>The loss is put at 64 hundred dollars, and there was no insurance. Much feeling was shown on both sides.</p>
<p>The Board of Trade on the 21st inst. reported upon the price of candles. The loss is put at four bundred dollars, and there was no insurance.</p>
<p>The report wants confirmation. Col. Samuel J. Whitfield, who died at 4 o'clock on Monday, is said to bave left 24 thousand dollars to St. Amos's Church.</p>
</div>
<div type="article"><head>From Mount Millford.</head>
<p>The Legislature on Saturday, the 1st inst. referred the accounts of the alms-house. Daniel W. Fairwell was brought before the Mayor on the 3d ult., charged with stealing salt, aud held to bail.</p>
<p>On Thursday morning, in camp near Ashville, a warehouse belonging to Mra. Elizabeth J. Marford was struck by lightnlng. It is thought that nothing further will be done before the spring. Much feeling was shown on both sides. The Board of Trade on Monday morning took up the tax on salt.</p>
</div>
<div type="advert"><p>Strayed or stolen, yesterday, in this city, a brindled cow, lame in the off fore foot. A liberal reward will be paid by Mrs. Emily E. Ashbridge, Water street.</p>
</div>
<div type="advert"><p>Strayed from Judge Samuel E. Woodworth, on board the steamer Lydia, on the night of the 23d, a grey horse, with a white face. I will give $64 to whoever brings it to me at Bradburg. Charles B. Garfield.</p>
</div>
<div type="advert"><p>Strayed or stolen, in this city, on Wednesday morning, a bay horse, two years old. A liberal reward will be paid by Mrs. Elizabeth W. Whitwick, Tuckley street.</p>
</div>
</body></text>
</TEI>
