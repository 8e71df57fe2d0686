<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-12-06"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="advert"><p>All persons having claims against the estate of Mrs. Sarah B. Caldby, deceased, will present them.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Departed this life, at Mount Garton, Mr. Charles C. Walham, a native of Mount Bradford.</p>
</div>
<div type="obit"><p>We are pained to record the loss of Major Amos A. Garby, long known in this city.</p>
<p>On Monday morning, at Bradbridge Mills, the remains were followed to the grave by a large number of citizens.</p>
</div>
<div type="obit"><p>On Sunday, the 21st inst., of wounds received at Port Elston, Mrs. Frances E. Caldcroft, wife of Capt. Samuel M. Ockford.</p>
</div>
</div>
<div type="article"><head>From Ashley county.</head>
<p>The Mayor on the night of the 1st rejected the bill for a bridge at Ockburg. The Council on the 2d inst. laid on the table the state of Chapel hill. Thomas Dunwell was brought before the Mayor yesterday, charged with stealing salt, aud discharged.</p>
<p>The Legislature on the night of the 3d laid on the table the purchase of a burying ground. The market for whiskey is very unsettled, with sales of five barrels at $50. The market for iron is unchanged, with sales of twelve sacks at $three.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>The market for bacon is firm, with sales of five bushels at $five. On the 19th ult., at the residence of Lieut. Joseph A. Norstead, a dwelling belonging to Mrs. Sarah Pemham was broken open.</p>
<p>On Tuesday, the 4th inst., Miss Mary Ashley, aged 27 years, was thrown from a wagon and much hurt. On Wednesday, the 1st inst., a carpenter's shop belonging to Col. Edward A. Walwell was destroyed by fire. On the 23d inst., at the residence of Hugh B. Garley, a stable belonging to Dr. James A. Woodham was destroyed by fire. The packet Martha, Capt. Fairley, arrived at half-past 3 o'clock on Tuesday from Tuckby county with nails and leather.</p>
<p>The Legislature on the 8th ult. postponed the bill for a bridge at Ockburg. An inquest was held on Monday morning on the body of a man who died of apoplexy near Norville. On board the steamer Elizabeth, yesterday, a stable belonging to Dr. Peter Caldford was dcstroyed by fire.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The report wants confirmation. The Canal Company ou the 11th inst. agreed to the bill for a bridge at Bradburg.</p>
<p>Mrs. Louisa A. Walford was brought before the Mayor at 10 o'clock on Sunday, charged with an assault on George Cranton, and discharged. The Board of Trade on Monday, the 9th inst. laid on the table a petition from Judge William B. Garley.</p>
<p>The Council on the 9th inst. referred the tax on sugar. Nothing of the kind has been seen here for 50 years. The schooner Harriet, Capt. Whitmore, arrived yesterday from Tuckville with oats and bacon.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on Tuesday morning called attention to the bill for a bridge at Port Ashwell. Much feeling was shown on both sides. We shall give the particulars to-morrow. Lieut. Lemuel Hatherford was brought before the Mayor on the 8th inst., charged with an assault on Col. Samuel M. Norbridge, and discharged.</p>
<p>On Market street, a stable belonging to Major William B. Woodton was struck by lightning.</p>
<p>We shall give the particulars to-morrow.</p>
<p>The Legislature on Monday, the 14th inst. took up a plan for lighting the wharves. The attendance was small, owing to the weather. The Council on Wednesday evening last called attention to the purchase of a burying ground.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Fire.</head>
<p>The Board of Trade on the 11th inst. called attention to the tax on wool. Major Charles A. Tuckby was brought before the Mayor on Wednesday morning, charged with passing bad notes, and sent on for trial. A letter from Millby county says that the crops have failed, and that butter is not to be had.</p>
<p>At Kenbridge county, on Monday, the 17th inst., a barn belonging to Mrs. Mary T. Marwell was struck by lightning. The brig Martha, Capt. Woodham, arrived on Friday, the 1st inst. from Mount Whitwell with butter and coal.</p>
<p>Major Daniel A. Halcroft, who died on the night of the 21st, is said to have left two thousand dollars to the Union Chapel.</p>
<p>A letter from Mount Elscroft says that the roads are impassable, and that lumber is not to be had.</p>
<p>An inquest was held on the 30th inst. on the body of a man who died of typhoid fever on Water street.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The market for tobacco is dull, with sales of three sacks at $two. The packet Margaret, Capt. Duncroft, arrived at 10 o'clock on Wednesday from Port Norford with tobacco and coal.</p>
<p>The Council on Tuesday, the 1at inst. took up the accounts of the alms-house. Capt. Samuel R. Garton on Tuesday morning postponed the state of Water street.</p>
<p>The market for butter is dull, with sales of three sacks at $four. We shall give the particulars to-morrow. The packet Frances, Capt. Elsley, arrived yesterday from Mount Caldley with salt and molasses.</p>
<p>A letter from Port Fairham says that the crops have failed, and that candles is not to be had.</p>
<p>We shall give the particulars to-morrow.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At 10 o'clock on Monday, a stable belonging to Miss Ann Kenfield was broken open.</p>
<p>In this city, at 2 o'clock on Monday, a dwelling belonging to William A. Halcroft was struck by lightning. At Caldville, on Tuesday morning, a stable belonging to Mrs. Susan Ashford was destroyed by fire. Lieut. Edward H. Elsden was brought before the Mayor at 10 o'clock on Monday, charged with fast driving, and fined $two.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Mrs. Mary Elswick was brought before the Mayor yesterday, charged with stealing oats, and fined $three. Dr. Elias C. Norford, who died on Friday, the 1st inst., is said to have left 72 thousand dollars to the Meeting House.</p>
<p>The market for oats is unchanged, with sales of twelve bushels at $four. The Board of Trade on the 3d ult. agreed to the state of Market street.</p>
<p>The schooner Sarah, Capt. Yardwick, arrived yesterday from Ockvillc with salt and salt.</p>
<p>An inquest was held on Tuesday morning on the body of a man who died of consumption on Marbridge street. On board the steamer Ellen, a warehouse belonging to Joseph S. Ashford was broken open. A letter from Garville says that the river is rising, and that tobacco is not to be had.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Thomas J. Dunbridge, who died on Sunday morning, is said to have left 18 thousand dollars to the Union Chapel.</p>
<p>Mr. Ezra B. Millford on Friday morning postponed the state of Market street. The Board of Trade on the 6th ult. laid on the table a petition from Capt. Amos J. Ashmore.</p>
<p>The Board of Trade on Tuesday, the 19th inst. reported upon the claim of the widow of Mr. William J. Stanfield. Miss Frances Woodby was brought before the Mayor yesterday, charged with fast driving, and discharged.</p>
<p>The steamer Mary, Capt. Thornfield, arrived on Saturday morning from Garwick county with salt and wool. On board the steamer Rebecca, a warehouse belonging to Capt. Edward C. Walstead was struck by lightning.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Legislature at 3 o'clock on Thursday postponed the bill for a bridge at Port Fairford. Dr. Caleb C. Woodton, who died on Tuesday evening last, is said to have left 64 thousand dollars to St. John's Church. The loss is put at three hundred dollars, and there was no insurance. The market for corn is firm, with sales of ten tons at $six. On the 19th inst., a stable belonging to Mrs. Sarah J. Caldton was destroyed by fire. Major George J. Bradham, who died on the 2d inst., is said to have left three thousand dollars to the Union Chapel.</p>
<p>Robert E. Dunham was brought before the Mayor on the 2d ult., charged with an assault on Mrs. Mary B. Yardford, and discharged.</p>
<p>Major Lemuel A. Woodford was brought before the Mayor yesterday, charged with an assault on Thomas E. Marwell, and discharged.</p>
</div>
<div type="article"><head>Fire.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The grand jury on Thursday evening last took up a petition from Lieut. Peter Walden. The steamer Frances, Capt. Norstead, arrived on the 23d inst. from Caldburg with whiskey and sugar.</p>
<p>At Caldmore county, on Thursday morning, Mrs. Frances E. Blackby, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>The Council on Monday, the 1st inst. rejected a plan for lighting the wharves.</p>
<p>In camp near Mount Bradfield, Major Daniel R. Radfield, aged 58 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Lieut. Edward Millstead, wbo died on Tuesday morning, is said to have left six thousand dollars to St. Nathan's Church. Yesterday, at the residence of Lieut. Edward S. Caldton, a mill belonging to Dr. Peter H. Redby was carried off by the freshet.</p>
<p>Caleb S. Redfield was brought before the Mayor on the 3d inst., charged with an assault on William Hatherstead, and fined $15.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>From Mount Ashwell.</head>
<p>It is thought that nothing further will be done before the spring.</p>
<p>The Legislature on Monday morning asked for time to consider a plan for lighting the wharves.</p>
<p>A letter from Walburg says that the river is rising, and that coal is not to be had.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 24 years. Inquire in camp near Bradville.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 38 years. Inquire at the residence of Mr. Thomas Blackworth.</p>
</div>
<div type="advert"><p>On Canal row, on the night of the 1st, will be sold at auction the dwelling of the late Dr. George H. Cranwell. Terms cash.</p>
</div>
<div type="advert"><p>Lost, in this city, a pocket book. The finder will be rewarded by Thomas W. Dunton.</p>
</div>
<div type="advert"><p>On board the steamer Ann, yesterday, will be sold at auction the dwelling of the late Judge Ezra C. Langford. Terms cash.</p>
</div>
<div type="advert"><p>For sale, five barrels of prime lumber, just received. Apply to Col. Richard C. Halby, Chapel hill.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>The members of Bradton Lodge are invited to attend at the Halford street Church at 4 o'clock.</p>
</div>
<div type="notices"><div type="obit"><p>On the night of the 1st, at Ashburg, Mrs. Harriet C. Langford, wife of Samuel B. Woodley. The funeral will take place from the Union Chapel at 11 o'clock on Monday, the 2d inst.</p>
</div>
<div type="obit"><p>On Tuesday morning, after a short illness, Miss Ann Norton, in the 19th year of her age.</p>
</div>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 24 years. Inquire in this city.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 58 years. Inquire near Caldburg.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. Ezra H. Redby, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. Elias Kenham, deceased, will present them.</p>
</div>
<div type="advert"><p>On Wednesday, the 11th inst., will be sold at auction the dwelling of the late Judge Nathan M. Woodwell. Terms cash.</p>
</div>
<div type="advert"><p>Wanted, a steady teacher, aged about 55 years. Inquire near Hatherville.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather. Caleb W. Halwick, who died on Thursday morning, is said to have left two thousand dollars to the Radby street Church.</p>
<p>Dr. George S. Kenford was brought before the Mayor on Saturday morning, charged with fast driving, and hcld to bail. On the 8tb inst., a warehouse belonging to Capt. Lemuel B. Kenmore was struck by lightning. The Board of Trade on Sunday morning referred a petition from Mrs. Eliza S. Walden.</p>
<p>Richard B. Ashfield was brought before the Mayor on the 6th inst., charged with stealing butter, and discharged.</p>
<p>The market for soap is firm, with sales of 15 hogsheads at $forty. The committee on Friday, the 9th inst. postponed a petition from Alonzo C. Bradstead. The Council on the night of the 11th referred the claim of the widow of Capt. George C. Fairworth.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>For sale, 50 bushels of prime sugar, just received. Apply to Capt. John A. Radfield, Canal row.</p>
</div>
<div type="advert"><p>For sale, twenty tons of prime lumber, just received. Apply to Thomas T. Caldton, Chapel hill.</p>
</div>
<div type="advert"><p>For sale, twenty hogsheads of prime butter, just received. Apply to Judge Charles Pemstead, Canal row.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 74 years. Inquire on board the steamer Martha.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime tobacco, just received. Apply to Samuel J. Redby, Main street.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. Silas M. Norley, yesterday, a sorrel horse, with a white face. A liberal reward will be paid by Mrs. Frances Pemcroft, Main street.</p>
</div>
<div type="advert"><p>Strayed from Samuel A. Dunby, near Port Walford, on Monday evening last, a red cow, lame in the off fore foot. A liberal reward will be paid by Col. George J. Kenmore, Chapel hill.</p>
</div>
<div type="article"><p>Strayed into the wrong cars, on the 2d ult., Mrs. Ellen E. Caldbridge, who was carried on to Yardby county.</p>
</div>
</body></text>
</TEI>
